import type { Queryable } from '@krapao/db';
import { containing, toPage } from '@krapao/http';
import type { CallOutput, ParsedInput } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { and, asc, desc, eq, gt, lt, or, sql, type SQL } from 'drizzle-orm';
import { parsePhone } from '../../contract';
import type { searchOrders } from '../../contract/staff-orders';
import { keysOf, PAGE_SIZE } from '../paging';
import { documents, orders, recipientName, recipientPhone, trackingKey } from '../schema';
import { isReturning } from './rows';
import { summariesOf } from './view';

async function matching(db: Queryable, search: string): Promise<SQL | undefined> {
  const typed = cleanTyped(search).replace(/^#/, '').toUpperCase();
  const [paper] = await db
    .select({ orderId: documents.orderId })
    .from(documents)
    .where(eq(documents.number, typed));
  return or(
    /^[1-9]\d{0,14}$/.test(typed) ? sql`${orders.id} = ${typed}::bigint` : undefined,
    paper && eq(orders.id, paper.orderId),
    eq(trackingKey, typed.replace(/[^\p{L}\p{N}]/gu, '')),
    eq(recipientPhone, parsePhone(search) ?? ''),
    await containing(db, orders.id, recipientName, cleanTyped(search).split(' ')),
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
        search ? await matching(db, search) : undefined,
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
