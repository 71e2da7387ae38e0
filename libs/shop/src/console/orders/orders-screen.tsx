import { chakra, Stack } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { ImportForm } from '@krapao/csv-import';
import {
  DataTable,
  Page,
  SmallButton,
  useSearchBox,
  useSelectFilter,
  useWhen,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge, Panel } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { STATUS_TONES } from '../../contract';
import {
  MOST_IN_BATCH,
  ORDER_QUEUES,
  searchOrders,
  TRACKING_IMPORT,
} from '../../contract/staff-orders';
import { RowLink } from '../row-link';
import { useT } from '../texts';
import { BatchBar, waitsToShip } from './batch-bar';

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
  const query = usePagedCall(searchOrders, { search, queue });
  const [ids, setIds] = useState<number[]>([]);
  const [importing, setImporting] = useState(false);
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
    <Page
      title={t('orders.title')}
      description={t('orders.description')}
      actions={
        <>
          {shortcuts}
          <SmallButton aria-expanded={importing} onClick={() => setImporting(!importing)}>
            {t('batch.import')}
          </SmallButton>
        </>
      }
    >
      {importing && (
        <Panel>
          <Stack gap={3}>
            {t('batch.importHelp')}
            <ImportForm of={TRACKING_IMPORT} />
          </Stack>
        </Panel>
      )}
      <BatchBar query={query} ids={ids} onChange={setIds} />
      <DataTable
        label={t('orders.title')}
        query={query}
        empty={t('orders.empty')}
        drawing="parcel"
        exportName="orders"
        rowKey={({ id }) => id}
        filters={[searchBox, queueFilter]}
        columns={[
          {
            header: t('batch.select'),
            cell: (order) =>
              waitsToShip(order) && (
                <chakra.input
                  type="checkbox"
                  boxSize={5}
                  verticalAlign="middle"
                  accentColor="primary"
                  aria-label={`${t('batch.select')} ${order.id}`}
                  checked={ids.includes(order.id)}
                  onChange={({ target }) =>
                    setIds(
                      target.checked
                        ? [...ids, order.id].slice(0, MOST_IN_BATCH)
                        : ids.filter((id) => id !== order.id),
                    )
                  }
                />
              ),
          },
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
