import type { Queryable } from '@krapao/db';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, desc, eq, gt, ne } from 'drizzle-orm';
import { type Order, orders } from '../schema';
import type { Bill } from './read-bill';

/** Shorter than any month, so that next month's bill is not taken for this one. */
const SAME_MONTH_DAYS = 25;
const LOOKS_BACK_DAYS = 365;

function isSameBill(order: Order, bill: Bill, memberId: string, now: Date): boolean {
  const [, second = ''] = bill.references;
  const isRecent = order.createdAt > addMs(now, -SAME_MONTH_DAYS * DAY_MS);
  // Most billers print the month or the invoice as the second reference.
  const isSamePaper =
    order.barcode === bill.barcode &&
    order.amountSatang === bill.amountSatang &&
    (second !== '' || isRecent);
  // Someone else's payment shows only to one who holds that very bill, amount and all.
  if (order.memberId !== memberId) return isSamePaper && !bill.barcode?.endsWith('\r0');

  // A scan and typing may put different things in the second place.
  const isAlike = (order.barcode === null) === (bill.barcode === undefined);
  return isSamePaper || (isRecent && (!isAlike || order.reference2 === second));
}

/** The latest payment, done or under way, of what seems to be this bill. */
export async function findPaidBefore(
  db: Queryable,
  memberId: string,
  bill: Bill,
): Promise<Order | undefined> {
  const earlier = await db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.account, bill.references[0] ?? ''),
        eq(orders.billerId, bill.biller.id),
        ne(orders.status, 'fail'),

        gt(orders.createdAt, addMs(db.now(), -LOOKS_BACK_DAYS * DAY_MS)),
      ),
    )
    .orderBy(desc(orders.position))
    .limit(100);
  return earlier.find((order) => isSameBill(order, bill, memberId, db.now()));
}
