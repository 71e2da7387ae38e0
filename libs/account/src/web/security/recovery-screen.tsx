import { EmptyState, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { WaitingChanges } from './waiting-changes';

/** The warning in LINE leads here. It needs no PIN, which an intruder may have changed. */
export function RecoveryScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('recovery.title')} back="/">
      <WaitingChanges
        whenNone={
          <EmptyState drawing="shield" title={t('recovery.none')} text={t('recovery.noneText')} />
        }
      />
    </Screen>
  );
}
