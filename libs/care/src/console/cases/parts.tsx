import { serverNow } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Link } from '@krapao/staff/console';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import { isActive } from '../../contract';
import type { CaseRow } from '../../contract/desk';
import { useT } from '../texts';

export function MemberLink({ memberId, name }: CaseRow['member']): ReactNode {
  return <Link to={`/members/${memberId}`}>{name[useLanguage()]}</Link>;
}

export function CaseStatusBadge({ found }: { found: CaseRow }): ReactNode {
  const t = useT();
  if (isActive(found) && new Date(found.dueAt) < serverNow())
    return <Badge tone="danger">{t('cases.overdue')}</Badge>;
  return (
    <Badge tone={isActive(found) ? 'warning' : 'brand'}>{t(`statuses.${found.status}`)}</Badge>
  );
}
