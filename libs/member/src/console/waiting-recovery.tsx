import { Box } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Confirm, SmallButton, useWhen } from '@krapao/staff/console';
import { Panel } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import type { OpenRecovery } from '../contract';
import { recordObjection } from '../contract/support';
import { useT } from './texts';

export function WaitingRecovery({
  recoveryId,
  kind,
  status,
  newMobile,
  dueAt,
}: OpenRecovery): ReactNode {
  const t = useT();
  const when = useWhen();
  const object = useAction(recordObjection);
  const [asking, setAsking] = useState(false);
  const what = t(`recovery.kinds.${kind}`, { mobile: newMobile ?? '' });
  return (
    <Panel display="flex" alignItems="center" justifyContent="space-between" gap={4}>
      <div>
        <Box textStyle="strong">{what}</Box>
        <Box color="muted">{t(`recovery.statuses.${status}`, { due: when(dueAt) })}</Box>
      </div>
      {status === 'waiting' && (
        <SmallButton onClick={() => setAsking(true)}>{t('recovery.object')}</SmallButton>
      )}
      {asking && (
        <Confirm
          title={what}
          submitLabel={t('recovery.object')}
          onSubmit={() => object.mutateAsync({ recoveryId })}
          onClose={() => setAsking(false)}
        >
          {t('recovery.objectQuestion')}
        </Confirm>
      )}
    </Panel>
  );
}
