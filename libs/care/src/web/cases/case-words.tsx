import { Badge, type Tone } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { CaseStatus, CaseSummary } from '../../contract';
import { useT } from '../texts';

const TONES: Record<CaseStatus, Tone> = {
  waiting: 'warning',
  open: 'warning',
  upheld: 'success',
  rejected: 'danger',
  closed: 'brand',
};

export function StatusBadge({ status }: { status: CaseStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useT()(`statuses.${status}`)}</Badge>;
}

export function useCaseTitle({ kind, role }: CaseSummary): string {
  const t = useT();
  return kind === 'scam' || kind === 'dispute' ? t(`titles.${role}.${kind}`) : t('titles.problem');
}
