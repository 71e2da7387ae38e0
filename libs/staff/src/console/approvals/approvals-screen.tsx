import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { Localized } from '@krapao/protocol';
import { Badge, Sheet, type Tone } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { APPROVAL_STATUSES, listApprovals, type ApprovalView } from '../../contract';
import { Link } from '../kit/links';
import { Page } from '../kit/page';
import { DataTable, type Column } from '../kit/table/data-table';
import { useSelectFilter } from '../kit/table/use-filters';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';
import { Decision } from './decision';

const TONES: Record<ApprovalView['status'], Tone> = {
  pending: 'warning',
  approved: 'success',
  rejected: 'danger',
  withdrawn: 'brand',
  expired: 'brand',
};

const decisionOf = ({ decidedBy, rejection }: ApprovalView): string =>
  [decidedBy, rejection].filter(Boolean).join(': ');

export function ApprovalsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const labelOf = (value: ApprovalView['status']): string => t(`approvals.statuses.${value}`);
  const [status, statusFilter] = useSelectFilter('status', t('status'), APPROVAL_STATUSES, labelOf);

  const [notice, setNotice] = useState<Localized>();

  const columns: Column<ApprovalView>[] = [
    { header: t('time'), text: ({ requestedAt }) => when(requestedAt) },
    {
      header: t('approvals.request'),
      text: ({ summary }) => summary[language],
      cell: ({ summary, link }) => (
        <Box minW="18rem" overflowWrap="anywhere">
          {summary[language]} {link && <Link to={link}>{t('approvals.open')}</Link>}
        </Box>
      ),
    },
    {
      header: t('approvals.member'),
      text: ({ members }) => members.map((name) => name[language]).join(', '),
    },
    { header: t('approvals.reason'), text: ({ reason }) => reason },
    { header: t('approvals.requestedBy'), text: ({ requestedBy }) => requestedBy },
    {
      header: t('status'),
      text: (row) => labelOf(row.status),
      cell: (row) => <Badge tone={TONES[row.status]}>{labelOf(row.status)}</Badge>,
    },
    {
      header: t('approvals.decidedBy'),
      align: 'end',
      text: decisionOf,
      cell: (row) =>
        row.status === 'pending' ? (
          <Decision request={row} onNotice={setNotice} />
        ) : (
          decisionOf(row)
        ),
    },
  ];

  return (
    <Page title={t('approvals.title')} description={t('approvals.description')}>
      <DataTable
        label={t('approvals.title')}
        query={usePagedCall(listApprovals, { status })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('approvals.empty')}
        drawing="shield"
        exportName="approvals"
        filters={statusFilter}
      />
      {notice && (
        <Sheet title={t('approvals.statuses.approved')} onClose={() => setNotice(undefined)}>
          <p>{notice[language]}</p>
        </Sheet>
      )}
    </Page>
  );
}
