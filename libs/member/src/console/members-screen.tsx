import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  DataTable,
  Link,
  Page,
  useSearchBox,
  useSelectFilter,
  useWhen,
  type Column,
} from '@krapao/staff/console';
import { formatMobile } from '@krapao/thai';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  FOUND_MEMBERS_LIMIT,
  searchMembers,
  SUPPORT_STATUSES,
  type FoundMember,
} from '../contract/support';
import { StatusBadge } from './status-badge';
import { useT } from './texts';

export function MembersScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [search, searchBox] = useSearchBox(t('search'), { secret: true });
  const [status, statusFilter] = useSelectFilter(
    'status',
    t('fields.status'),
    SUPPORT_STATUSES,
    (value) => t(`statuses.${value}`),
  );
  const found = useCall(searchMembers, { search, status });

  const columns: Column<FoundMember>[] = [
    {
      header: t('fields.name'),
      text: ({ name }) => name[language],
      cell: ({ id, name }) => <Link to={`/members/${id}`}>{name[language]}</Link>,
    },
    { header: t('fields.id'), text: ({ id }) => id },
    { header: t('fields.mobile'), text: ({ mobile }) => formatMobile(mobile) },
    { header: t('fields.tier'), text: ({ tier }) => t(`tiers.${tier}`) },
    {
      header: t('fields.status'),
      text: (member) => t(`statuses.${member.status}`),
      cell: (member) => <StatusBadge status={member.status} />,
    },
    { header: t('fields.registeredAt'), text: ({ registeredAt }) => when(registeredAt) },
  ];

  return (
    <Page title={t('title')} description={t('description')}>
      <DataTable
        label={t('title')}
        query={found}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('empty')}
        drawing="search"
        exportName="members"
        filters={[searchBox, statusFilter]}
      />
      {found.data?.length === FOUND_MEMBERS_LIMIT && (
        <Notice tone="brand">{t('onlyNewest', { limit: FOUND_MEMBERS_LIMIT })}</Notice>
      )}
    </Page>
  );
}
