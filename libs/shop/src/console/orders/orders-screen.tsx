import { usePagedCall } from '@krapao/api-client';
import {
  DataTable,
  Page,
  SmallButton,
  useSearchBox,
  useSelectFilter,
  useWhen,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge } from '@krapao/ui';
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
  const [search, searchBox] = useSearchBox(t('orders.search'));
  const [queue, queueFilter, setQueue] = useSelectFilter(
    'status',
    t('orders.status'),
    ORDER_QUEUES,
    (value) => t(`status.${value}`),
  );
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
        filters={[searchBox, queueFilter]}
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
            text: ({ totalSatang }) => formatBaht(totalSatang),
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
