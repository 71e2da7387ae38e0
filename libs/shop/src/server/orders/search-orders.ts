import type { Queryable } from '@krapao/db';
import { toPage } from '@krapao/http';
import type { CallOutput, ParsedInput } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { and, asc, desc, eq, gt, lt, or, sql, type SQL } from 'drizzle-orm';
import { parsePhone } from '../../contract';
import type { searchOrders } from '../../contract/staff-orders';
import { keysOf, PAGE_SIZE } from '../paging';
import { orders } from '../schema';
import { isReturning } from './rows';
import { summariesOf } from './view';

function matching(search: string): SQL | undefined {
  const typed = cleanTyped(search).replace(/^#/, '').toUpperCase();
  return or(
    sql`${orders.id}::text = ${typed}`,
    // A label prints it in groups, and staff copy it with or without them.
    sql`regexp_replace(upper(tracking->>'number'), '[^[:alnum:]]', '', 'g') = ${typed.replace(/[^\p{L}\p{N}]/gu, '')}`,
    sql`ship_to->>'phone' = ${parsePhone(search) ?? ''}`,
    sql`strpos(upper(ship_to->>'name'), ${typed}) > 0`,
    sql`${orders.id} = (select order_id from shop.documents where number = ${typed})`,
  );
}

/** Work that is waiting comes oldest first, and all else newest first. */
export async function findOrders(
  db: Queryable,
  { queue, search, cursor }: ParsedInput<typeof searchOrders>,
): Promise<CallOutput<typeof searchOrders>> {
  const isWork = queue === 'paid' || queue === 'packed' || queue === 'returning';
  const [last] = cursor ? keysOf(cursor, 1) : [];
  const rows = await db
    .select({ order: orders, returning: isReturning })
    .from(orders)
    .where(
      and(
        queue === 'returning' ? isReturning : queue && eq(orders.status, queue),
        search ? matching(search) : undefined,
        last ? (isWork ? gt : lt)(orders.id, last) : undefined,
      ),
    )
    .orderBy((isWork ? asc : desc)(orders.id))
    .limit(PAGE_SIZE + 1);
  const found = rows.map(({ order, returning }) => ({
    ...order,
    returning,
    recipient: order.shipTo?.name ?? '',
  }));
  return toPage(await summariesOf(db, found), PAGE_SIZE, ({ id }) => id);
}
