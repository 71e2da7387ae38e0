import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  type Column,
  DataTable,
  Link,
  Page,
  useSearchBox,
  useSelectFilter,
  useWhen,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listAllOrders, STAFF_ORDER_STATUSES } from '../../contract/staff';
import { PrepaidPanel } from '../prepaid/prepaid-panel';
import { useT } from '../texts';
import { OrderActions, type StaffOrder } from './order-actions';

const TONES = { stuck: 'danger', pending: 'warning', success: 'success', fail: 'brand' } as const;

export function OrdersScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [search, searchBox] = useSearchBox(t('orders.search'));
  const [status, statusFilter] = useSelectFilter(
    'status',
    t('status'),
    STAFF_ORDER_STATUSES,
    (value) => t(`statuses.${value}`),
  );

  const columns: Column<StaffOrder>[] = [
    { header: t('orders.time'), text: ({ at }) => when(at) },
    { header: t('orders.reference'), text: ({ transactionId }) => transactionId, noWrap: true },
    {
      header: t('orders.member'),
      noWrap: true,
      text: ({ memberId }) => memberId,
      cell: ({ memberId }) => <Link to={`/ledger?search=${memberId}`}>{memberId}</Link>,
    },
    { header: t('orders.to'), text: ({ name, account }) => `${name[language]} ${account}` },
    {
      header: t('amount'),
      text: (row) => formatBaht(row.amountSatang),
      align: 'end',
      noWrap: true,
    },
    { header: t('fee'), text: (row) => formatBaht(row.feeSatang), exportOnly: true },
    { header: t('orders.cost'), text: (row) => formatBaht(row.costSatang), exportOnly: true },
    { header: t('orders.supplierId'), text: (row) => row.supplierId ?? '', exportOnly: true },
    {
      header: t('orders.answer'),
      text: ({ standing, lastCode }) =>
        t(`standings.${standing}`) + (/^\d/.test(lastCode ?? '') ? ` (${lastCode})` : ''),
    },
    {
      header: t('status'),
      text: (row) => t(`statuses.${row.status}`),
      cell: (row) => <Badge tone={TONES[row.status]}>{t(`statuses.${row.status}`)}</Badge>,
    },
    { header: t('actions'), align: 'end', cell: (row) => <OrderActions order={row} /> },
  ];

  return (
    <Page title={t('orders.title')} description={t('orders.description')}>
      <PrepaidPanel />
      <DataTable
        label={t('orders.title')}
        query={usePagedCall(listAllOrders, { status, search })}
        columns={columns}
        rowKey={({ transactionId }) => transactionId}
        empty={t('orders.empty')}
        drawing="receipt"
        exportName="bill-orders"
        filters={[searchBox, statusFilter]}
      />
    </Page>
  );
}
