import { Box, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Button, IconDisc, Notice, Panel } from '@krapao/ui';
import { Building2, GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { decline, join, type Offer } from '../../contract/joining';
import { useT } from '../texts';

export function OfferPanel({ offer, code }: { offer: Offer; code?: string }): ReactNode {
  const t = useT();
  const { corpId, name, kind, state } = offer;
  const { error, isPending, mutate } = useAction(join);
  const declining = useAction(decline);
  const refused = useErrorText(error ?? declining.error);
  return (
    <Panel>
      <Stack gap={3}>
        <Stack align="center" gap={1} textAlign="center">
          <IconDisc icon={kind === 'school' ? GraduationCap : Building2} large />
          <Box as="h2" fontWeight={600} overflowWrap="anywhere">
            {name}
          </Box>
          <Box textStyle="small" color="muted">
            {t(`${kind}.terms`)}
          </Box>
        </Stack>
        <Notice tone="danger">{state === 'active' ? refused : t(`errors.licence_${state}`)}</Notice>
        {state === 'active' && (
          <Button disabled={isPending} onClick={() => mutate({ corpId, code })}>
            {t('join.accept')}
          </Button>
        )}
        {!code && (
          <Button
            variant="plain"
            disabled={isPending || declining.isPending}
            onClick={() => declining.mutate({ corpId })}
          >
            {t('join.decline')}
          </Button>
        )}
      </Stack>
    </Panel>
  );
}
