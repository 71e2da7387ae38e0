import { usePagedCall } from '@krapao/api-client';
import {
  DataTable,
  Link,
  Page,
  useSearchBox,
  useSelectFilter,
  useWhen,
  type Column,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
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
  const [search, searchBox] = useSearchBox(t('payouts.search'));
  const [status, statusFilter] = useSelectFilter('status', t('status'), STATUSES, (value) =>
    t(`payouts.statuses.${value}`),
  );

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
      text: (row) => formatBaht(row.amountSatang),
      align: 'end',
      noWrap: true,
    },
    {
      header: t('payouts.answer'),
      text: ({ lastAnswer, lastAnswerMeans }) => {
        const words = lastAnswer ? t(`payouts.answers.${lastAnswerMeans}`) : '';
        return /\d/.test(lastAnswer ?? '') ? `${words} (${lastAnswer})` : words;
      },
    },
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
        drawing="bank"
        exportName="payouts"
        filters={[searchBox, statusFilter]}
      />
    </Page>
  );
}
