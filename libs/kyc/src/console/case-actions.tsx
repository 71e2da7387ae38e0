import { refreshAfter, request } from '@krapao/api-client';
import { SmallButton } from '@krapao/staff/console';
import { Badge, showError } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { ACTIONS_FROM, claimCase, type Action, type CaseView } from '../contract/review';
import { DecisionDialog } from './decision-dialog';
import { useT } from './texts';

const VARIANTS: Partial<Record<Action, 'primary' | 'danger'>> = {
  approve: 'primary',
  terminate: 'danger',
};

export function CaseActions({ view }: { view: CaseView }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<Action>();
  const { memberId, claim, status } = view;

  async function setClaim(claimed: boolean): Promise<void> {
    await request(claimCase, { memberId, claimed }).catch(async (error: unknown) => {
      await showError(error);
      // A colleague may have got there first.
      await refreshAfter(claimCase);
    });
  }

  if (!claim)
    return (
      <SmallButton variant="primary" onClick={() => void setClaim(true)}>
        {t('case.claim')}
      </SmallButton>
    );
  if (!claim.isMine) return <Badge tone="warning">{t('case.claimedBy', { name: claim.by })}</Badge>;
  return (
    <>
      {ACTIONS_FROM[status].map((action) => (
        <SmallButton
          key={action}
          variant={VARIANTS[action] ?? 'secondary'}
          onClick={() => setOpen(action)}
        >
          {t(`actions.${action}.name`)}
        </SmallButton>
      ))}
      <SmallButton variant="plain" onClick={() => void setClaim(false)}>
        {t('case.release')}
      </SmallButton>
      {open && <DecisionDialog action={open} view={view} onClose={() => setOpen(undefined)} />}
    </>
  );
}
