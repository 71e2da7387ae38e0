import type { ImportProblem, ImportRemark, ImportReport } from '@krapao/csv';
import { readTable, type Row } from '@krapao/csv-reader';
import type { ImportRequest } from '@krapao/http';
import type { Localized } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { recordAudit } from '@krapao/staff/server';
import { inArray } from 'drizzle-orm';
import type { TRACKING_IMPORT } from '../../contract/staff-orders';
import type { Context } from '../context';
import { shipOrder } from '../orders/fulfil';
import { type Order, orders } from '../schema';
import { settings } from '../settings';
import { t } from '../texts';
import { COLUMNS } from './columns';
import { lockOrders } from './rows';

// Their orders stay locked until all are saved.
const MOST_ROWS = 2000;

type Tracking = NonNullable<Order['tracking']>;

interface Plan {
  shipments: { order: Order; tracking: Tracking }[];
  problems: ImportProblem[];
  remarks: ImportRemark[];
  unchanged: number;
}

const plain = (number = ''): string => number.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');

function planOf(
  rows: readonly Row<typeof COLUMNS>[],
  known: readonly Order[],
  usualCarrier: string,
): Plan {
  const plan: Plan = { shipments: [], problems: [], remarks: [], unchanged: 0 };
  const byId = new Map(known.map((order) => [order.id, order]));
  const firstRows = new Map<number, { row: number; number: string }>();
  for (const { row, order: id, number, carrier: given } of rows) {
    const order = byId.get(id);
    const first = firstRows.get(id);
    const carrier = given ?? order?.tracking?.carrier ?? usualCarrier;
    const skip = (text?: Localized): void => {
      plan.unchanged++;
      if (text) plan.remarks.push({ row, kind: 'kept', text });
    };
    if (number && !first) firstRows.set(id, { row, number });

    if (!order) plan.problems.push({ row, cause: t('batch.unknownOrder', { id }) });
    else if (!number) skip(t('batch.noNumber', { id }));
    // A carrier may give a row for each item.
    else if (first && plain(first.number) === plain(number)) continue;
    else if (first)
      plan.problems.push({ row, cause: t('batch.twoNumbers', { id, row: first.row }) });
    else if (plain(order.tracking?.number) === plain(number)) skip();
    else if (!['paid', 'packed', 'shipped'].includes(order.status))
      skip(t('batch.skipped', { id, status: t(`timeline.${order.status}`) }));
    else if (!carrier) plan.problems.push({ row, cause: t('batch.noCarrier') });
    else {
      plan.shipments.push({ order, tracking: { carrier, number } });
      const text = order.tracking
        ? t('batch.corrects', { id, from: order.tracking.number, number })
        : t('batch.ships', { id, carrier, number });
      plan.remarks.push({ row, kind: 'change', text });
    }
  }
  return plan;
}

/** An order that already has its number is left alone, so sending a file again tells nobody twice. */
export async function importTracking(
  context: Context,
  { db, caller, bytes, choices, dryRun }: ImportRequest<typeof TRACKING_IMPORT>,
): Promise<ImportReport> {
  const { rows, problems: unread, layout } = await readTable(bytes, COLUMNS, choices);
  if (rows.length > MOST_ROWS)
    return {
      added: 0,
      changed: 0,
      unchanged: 0,
      layout,
      problems: [{ cause: t('batch.tooManyRows', { most: MOST_ROWS }) }],
    };
  if (unread.length === 0 && !rows.some(({ number }) => number))
    unread.push({ cause: t('batch.noNumbers') });

  return db.transaction(async (tx) => {
    const ids = rows.map(({ order }) => order);
    const known = dryRun
      ? await tx.select().from(orders).where(inArray(orders.id, ids))
      : await lockOrders(tx, ids);
    const { shipments, problems, ...rest } = planOf(
      rows,
      known,
      await readSetting(tx, settings.carrier),
    );
    problems.push(...unread);
    for (const { order, tracking } of dryRun || problems.length > 0 ? [] : shipments) {
      await shipOrder(tx, context, order, tracking);
      await recordAudit(tx, caller, {
        action: 'shop.ship',
        subject: `order:${order.id}`,
        details: tracking,
      });
    }
    const changed = shipments.filter(({ order }) => order.tracking).length;
    return { ...rest, added: shipments.length - changed, changed, problems, layout };
  });
}
