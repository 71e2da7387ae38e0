import { Flex } from '@chakra-ui/react';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import { VERIFICATION_TONES, type StoreSummary } from '../../contract';
import { useT } from '../texts';

export function StoreBadges({ store }: { store: StoreSummary }): ReactNode {
  const t = useT();
  const { verification, ready, shut, suspension } = store;
  if (shut) return <Badge tone="danger">{t('state.shut')}</Badge>;
  return (
    <Flex as="span" gap={2} wrap="wrap">
      <Badge tone={VERIFICATION_TONES[verification]}>{t(`verification.${verification}`)}</Badge>
      {suspension ? (
        <Badge tone="danger">{t('state.suspended')}</Badge>
      ) : (
        <Badge tone={ready ? 'success' : 'warning'}>
          {t(ready ? 'state.ready' : 'state.notReady')}
        </Badge>
      )}
    </Flex>
  );
}
