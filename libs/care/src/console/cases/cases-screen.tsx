import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  type Column,
  DataTable,
  Link,
  Page,
  useHasRole,
  useSearchBox,
  useSelectFilter,
  useWhen,
} from '@krapao/staff/console';
import type { ReactNode } from 'react';
import { CASE_KINDS, CASE_STATUSES } from '../../contract';
import { type CaseRow, listCases } from '../../contract/desk';
import { useT } from '../texts';
import { CaseStatusBadge, MemberLink } from './parts';

export function CasesScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const kinds = useHasRole('risk') ? CASE_KINDS : CASE_KINDS.slice(0, 3);
  const [search, searchBox] = useSearchBox(t('cases.search'));
  const [status, statusFilter] = useSelectFilter(
    'status',
    t('fields.status'),
    CASE_STATUSES,
    (value) => t(`statuses.${value}`),
  );
  const [kind, kindFilter] = useSelectFilter('kind', t('fields.kind'), kinds, (value) =>
    t(`kinds.${value}`),
  );

  const columns: Column<CaseRow>[] = [
    {
      header: t('fields.case'),
      text: ({ caseId }) => caseId,
      cell: ({ caseId }) => <Link to={`/cases/${caseId}`}>{caseId}</Link>,
    },
    { header: t('fields.kind'), text: (row) => t(`kinds.${row.kind}`) },
    {
      header: t('fields.member'),
      text: ({ member }) => member.name[language],
      cell: ({ member }) => <MemberLink {...member} />,
    },
    {
      header: t('fields.status'),
      text: (row) => t(`statuses.${row.status}`),
      cell: (row) => <CaseStatusBadge found={row} />,
    },
    { header: t('fields.owner'), text: ({ owner }) => owner ?? t('cases.nobody') },
    { header: t('fields.opened'), text: ({ openedAt }) => when(openedAt) },
    { header: t('fields.due'), text: ({ dueAt }) => when(dueAt) },
  ];

  return (
    <Page title={t('cases.title')} description={t('cases.description')}>
      <DataTable
        label={t('cases.title')}
        query={usePagedCall(listCases, { search: search.slice(0, 64), status, kind })}
        columns={columns}
        rowKey={({ caseId }) => caseId}
        empty={t('cases.empty')}
        drawing="support"
        exportName="cases"
        filters={[searchBox, statusFilter, kindFilter]}
      />
    </Page>
  );
}
