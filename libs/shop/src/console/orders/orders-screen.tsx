import { usePagedCall } from '@krapao/api-client';
import {
  DataTable,
  Page,
  SearchBox,
  SelectFilter,
  SmallButton,
  useSearch,
  useWhen,
} from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import { Badge, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { STATUS_TONES } from '../../contract';
import { ORDER_QUEUES, searchOrders } from '../../contract/staff-orders';
import { RowLink } from '../row-link';
import { useT } from '../texts';

const WORK = [
  ['paid', 'toPack'],
  ['packed', 'toShip'],
  ['returning', 'returns'],
] as const;

export function OrdersScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const [search, setSearch] = useSearch();
  const [queue, setQueue] = useFilter('status', ORDER_QUEUES);
  const shortcuts = WORK.map(([value, label]) => (
    <SmallButton
      key={value}
      variant={queue === value ? 'primary' : 'secondary'}
      aria-pressed={queue === value}
      onClick={() => setQueue(queue === value ? undefined : value)}
    >
      {t(`orders.${label}`)}
    </SmallButton>
  ));
  return (
    <Page title={t('orders.title')} description={t('orders.description')} actions={shortcuts}>
      <DataTable
        label={t('orders.title')}
        query={usePagedCall(searchOrders, { search, queue })}
        empty={t('orders.empty')}
        exportName="orders"
        rowKey={({ id }) => id}
        filters={
          <>
            <SearchBox label={t('orders.search')} value={search} onChange={setSearch} />
            <SelectFilter
              label={t('orders.status')}
              value={queue}
              onChange={setQueue}
              options={ORDER_QUEUES.map((value) => ({ value, label: t(`status.${value}`) }))}
            />
          </>
        }
        columns={[
          {
            header: t('orders.number'),
            text: ({ id }) => String(id),
            cell: ({ id }) => <RowLink to={`/orders/${id}`}>{id}</RowLink>,
          },
          { header: t('orders.placed'), text: ({ placedAt }) => when(placedAt), noWrap: true },
          { header: t('orders.recipient'), text: ({ recipient }) => recipient },
          { header: t('orders.delivery'), text: ({ delivery }) => t(`delivery.${delivery}`) },
          {
            header: t('orders.items'),
            align: 'end',
            text: ({ lines }) => String(lines.reduce((sum, { quantity }) => sum + quantity, 0)),
          },
          {
            header: t('totals.total'),
            align: 'end',
            text: ({ totalSatang }) => formatHundredths(totalSatang),
          },
          {
            header: t('orders.status'),
            text: ({ status, returning }) => t(`status.${returning ? 'returning' : status}`),
            cell: ({ status, returning }) => (
              <Badge tone={returning ? 'warning' : STATUS_TONES[status]}>
                {t(`status.${returning ? 'returning' : status}`)}
              </Badge>
            ),
          },
        ]}
      />
    </Page>
  );
}
