import { usePagedCall } from '@krapao/api-client';
import {
  DataTable,
  Page,
  SmallButton,
  useSelectFilter,
  useWhen,
  type Column,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { useState, type ReactNode } from 'react';
import { listReturns, RETURN_VIEWS, type ReturnRow } from '../../contract/finance';
import { useT } from '../texts';
import { SettleDialog } from './settle-dialog';

const FOR_STAFF = ['manual', 'refused', 'unknown'];

export function RefundsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const [view, viewFilter] = useSelectFilter('view', t('status'), RETURN_VIEWS, (value) =>
    t(`refunds.views.${value}`),
  );
  const [owed, setOwed] = useState<ReturnRow>();
  const columns: Column<ReturnRow>[] = [
    { header: t('time'), text: (row) => when(row.createdAt) },
    { header: t('reference'), text: (row) => row.chargeReference },
    { header: t('member'), text: (row) => row.memberId },
    { header: t('source'), text: (row) => t(`sources.${row.source}`) },
    {
      header: t('amount'),
      text: (row) => formatBaht(row.amountSatang),
      align: 'end',
      noWrap: true,
    },
    { header: t('refunds.cause'), text: (row) => t(`refunds.causes.${row.cause}`) },
    { header: t('status'), text: (row) => t(`refunds.statuses.${row.status}`) },
    {
      header: t('refunds.proof'),
      align: 'end',
      text: (row) => row.proof ?? '',
      cell: (row) =>
        FOR_STAFF.includes(row.status) ? (
          <SmallButton variant="primary" onClick={() => setOwed(row)}>
            {t('refunds.settle')}
          </SmallButton>
        ) : (
          row.proof
        ),
    },
  ];
  return (
    <Page title={t('refunds.title')} description={t('refunds.description')}>
      <DataTable
        label={t('refunds.title')}
        query={usePagedCall(listReturns, { view })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('refunds.empty')}
        drawing="done"
        exportName="refunds"
        filters={viewFilter}
      />
      {owed && <SettleDialog owed={owed} onClose={() => setOwed(undefined)} />}
    </Page>
  );
}
