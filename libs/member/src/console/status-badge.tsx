import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { FoundMember } from '../contract/support';
import { useT } from './texts';

const TONES = { active: 'success', locked: 'warning', terminated: 'danger' } as const;

export function StatusBadge({ status }: Pick<FoundMember, 'status'>): ReactNode {
  const t = useT();
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}
