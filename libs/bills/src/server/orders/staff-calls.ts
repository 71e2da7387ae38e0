import type { Tx } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { cleanTyped, formatBaht, maskNumber, parseMobile } from '@krapao/thai';
import { and, desc, eq, inArray, isNotNull, or, type SQL } from 'drizzle-orm';
import type { OrderStatus } from '../../contract';
import {
  billsConsoleErrors,
  inquireOrder,
  listAllOrders,
  requestOrderResolution,
} from '../../contract/staff';
import type { Context } from '../context';
import { billers, type Order, orders } from '../schema';
import { t } from '../texts';
import { noteClaimedId } from './callback';
import { lockOrder, markDelivered, markFailed } from './end-order';
import { followOrder } from './follow-order';
import { isStuck } from './sweep';

interface Resolution {
  transactionId: string;
  delivered: boolean;
}

const resolution = defineApproval<Resolution>({
  kind: 'bills.resolve-order',
  roles: ['finance'],
  errors: ['order_not_stuck', 'order_under_way'],
});

async function lockStuck(tx: Tx, { transactionId, delivered }: Resolution): Promise<Order> {
  const order = await lockOrder(tx, transactionId);
  if (!order || !isStuck(order)) throw billsConsoleErrors.refusal('order_not_stuck');
  if (!delivered && order.standing === 'in_progress')
    throw billsConsoleErrors.refusal('order_under_way');
  return order;
}

const withStatus = (status: OrderStatus | 'stuck'): SQL | undefined =>
  status === 'stuck'
    ? and(eq(orders.status, 'pending'), isNotNull(orders.stuckAt))
    : eq(orders.status, status);

function matching(search: string): SQL | undefined {
  const key = cleanTyped(search).replace(/[ -]/g, '').toUpperCase();
  if (!key) return undefined;
  return or(
    eq(orders.id, key),
    eq(orders.memberId, key),
    inArray(orders.account, [key, parseMobile(search) ?? key]),
  );
}

export function staffOrderCalls(context: Context): Handler[] {
  const { keys } = context;
  return [
    handle(listAllOrders, async ({ db, input: { status, search = '', cursor } }) => {
      const rows = await db
        .select({ order: orders, product: billers.product })
        .from(orders)
        .innerJoin(billers, eq(billers.id, orders.billerId))
        .where(
          and(
            status && withStatus(status),
            matching(search),
            beforeCursor(orders.position, cursor),
          ),
        )
        .orderBy(desc(orders.position))
        .limit(CONSOLE_PAGE + 1);
      const items = rows.map(({ order, product }) => ({
        ...order,
        transactionId: order.id,
        name: product.name,
        account: maskNumber(order.account),
        status: isStuck(order) ? ('stuck' as const) : order.status,
        at: order.createdAt.toISOString(),
      }));
      return toPage(items, CONSOLE_PAGE, ({ position }) => position);
    }),

    handle(inquireOrder, async ({ db, input: { transactionId, supplierId } }) => {
      if (supplierId) await noteClaimedId(db, transactionId, supplierId);
      await followOrder(db, context, transactionId);
      return {};
    }),

    handle(requestOrderResolution, ({ db, caller, input: { reason, ...data } }) =>
      db.transaction(async (tx) => {
        const { id, amountSatang, memberId } = await lockStuck(tx, data);
        await requestApproval(tx, keys, caller, resolution, {
          subject: `bill-order:${id}`,
          link: `/bill-orders?search=${id}`,
          data,
          reason,
          details: { amountSatang, delivered: data.delivered, memberId },
          summary: t(data.delivered ? 'approvals.endAsDelivered' : 'approvals.endAsFailed', {
            id,
            amount: formatBaht(amountSatang),
          }),
        });
        return {};
      }),
    ),

    onApproval(keys, resolution, async (tx, data) => {
      const order = await lockStuck(tx, data);
      await (data.delivered
        ? markDelivered(tx, context, order)
        : markFailed(tx, context, order, 'declined'));
    }),
  ];
}
