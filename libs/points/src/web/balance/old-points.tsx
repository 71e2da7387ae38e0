import { Box } from '@chakra-ui/react';
import { formatHundredths } from '@krapao/thai';
import { DetailList, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { usePoints } from './use-points';

/** Shows nothing to a member who has no old-system points. */
export function OldPoints(): ReactNode {
  const t = useT();
  const old = usePoints().data?.old;
  if (!old || old.left + old.usableToday === 0) return null;
  return (
    <Section title={t('old.title')}>
      <Panel>
        <DetailList
          rows={[
            { label: t('old.today'), value: formatHundredths(old.usableToday) },
            { label: t('old.left'), value: formatHundredths(old.left) },
          ]}
        />
        <Box textStyle="small" color="muted" mt={2}>
          {t('old.rule', { amount: formatHundredths(old.perDay) })}
        </Box>
      </Panel>
    </Section>
  );
}
