import { usePagedCall } from '@krapao/api-client';
import {
  DataTable,
  Page,
  SearchBox,
  SelectFilter,
  useSearch,
  useWhen,
  type Column,
} from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import { Badge, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { listPayouts } from '../../contract/staff';
import { useT } from '../texts';
import { PayoutActions, type PayoutRow } from './payout-actions';

const TONES = {
  stuck: 'danger',
  pending: 'warning',
  success: 'success',
  fail: 'brand',
  refund: 'brand',
} as const;
const STATUSES = Object.keys(TONES) as PayoutRow['status'][];

export function PayoutsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const [search, setSearch] = useSearch();
  const [status, setStatus] = useFilter('status', STATUSES);

  const columns: Column<PayoutRow>[] = [
    { header: t('time'), text: ({ at }) => when(at) },
    { header: t('reference'), text: ({ transactionId }) => transactionId, noWrap: true },
    {
      header: t('memberId'),
      noWrap: true,
      text: ({ memberId }) => memberId,
      cell: ({ memberId }) => <Link to={`/ledger?search=${memberId}`}>{memberId}</Link>,
    },
    {
      header: t('amount'),
      text: (row) => formatHundredths(row.amountSatang),
      align: 'end',
      noWrap: true,
    },
    { header: t('payouts.answer'), text: ({ lastAnswer }) => lastAnswer ?? '' },
    {
      header: t('status'),
      text: (row) => t(`payouts.statuses.${row.status}`),
      cell: (row) => <Badge tone={TONES[row.status]}>{t(`payouts.statuses.${row.status}`)}</Badge>,
    },
    { header: t('actions'), align: 'end', cell: (row) => <PayoutActions payout={row} /> },
  ];
  return (
    <Page title={t('payouts.title')} description={t('payouts.description')}>
      <DataTable
        label={t('payouts.title')}
        query={usePagedCall(listPayouts, { status, search })}
        columns={columns}
        rowKey={({ transactionId }) => transactionId}
        empty={t('payouts.empty')}
        exportName="payouts"
        filters={
          <>
            <SearchBox label={t('payouts.search')} value={search} onChange={setSearch} />
            <SelectFilter
              label={t('status')}
              options={STATUSES.map((value) => ({ value, label: t(`payouts.statuses.${value}`) }))}
              value={status}
              onChange={setStatus}
            />
          </>
        }
      />
    </Page>
  );
}
