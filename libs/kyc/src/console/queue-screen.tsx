import { serverNow, usePagedCall } from '@krapao/api-client';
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
import { bangkokDay, formatDate } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import { APPLIED_STATUSES } from '../contract';
import { listCases, type ListedCase } from '../contract/review';
import { Flags, StatusBadge } from './badges';
import { useT } from './texts';

export function QueueScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [search, searchBox] = useSearchBox(t('queue.search'), { secret: true });
  const [status, statusFilter] = useSelectFilter(
    'status',
    t('queue.status'),
    APPLIED_STATUSES,
    (value) => t(`statuses.${value}`),
  );
  const query = usePagedCall(listCases, { search, status });
  const due = ({ dueOn }: ListedCase): string => (dueOn ? formatDate(dueOn, language) : '');

  const columns: Column<ListedCase>[] = [
    {
      header: t('queue.member'),
      text: ({ name }) => name[language],
      cell: ({ memberId, name }) => (
        <Link to={`/identity/${memberId}`}>{name[language] || t('queue.deleted')}</Link>
      ),
    },
    { header: t('queue.memberId'), text: ({ memberId }) => memberId },
    { header: t('queue.document'), text: ({ kind }) => t(`kinds.${kind}`) },
    {
      header: t('queue.status'),
      text: (row) => t(`statuses.${row.status}`),
      cell: (row) => <StatusBadge status={row.status} />,
    },
    {
      header: t('queue.due'),
      text: due,
      cell: (row) => (
        <>
          {due(row)}{' '}
          {row.dueOn && row.dueOn < bangkokDay(serverNow()) && (
            <Badge tone="danger">{t('queue.overdue')}</Badge>
          )}
        </>
      ),
    },
    {
      header: t('queue.flags'),
      text: ({ flags }) => flags.map((flag) => t(`flags.${flag}`)).join(', '),
      cell: ({ flags }) => <Flags flags={flags} />,
    },
    { header: t('queue.claimedBy'), text: ({ claim }) => claim?.by ?? '' },
    { header: t('queue.submitted'), text: ({ submittedAt }) => when(submittedAt) },
  ];

  return (
    <Page title={t('title')} description={t('queue.description')}>
      <DataTable
        label={t('title')}
        query={query}
        columns={columns}
        rowKey={({ memberId }) => memberId}
        empty={t('queue.empty')}
        drawing="member"
        exportName="identity-cases"
        filters={[searchBox, statusFilter]}
      />
    </Page>
  );
}
