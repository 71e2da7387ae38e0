import type { Tx } from '@krapao/db';
import { handle, handleOnce, toPage, type Handler, type MemberCaller } from '@krapao/http';
import { and, desc, eq, lt } from 'drizzle-orm';
import * as contract from '../../contract';
import { shopErrors, type OrderStatus } from '../../contract';
import type { Context } from '../context';
import type { Papers } from '../documents/papers';
import { keysOf, PAGE_SIZE } from '../paging';
import { orders, type Order } from '../schema';
import { t } from '../texts';
import { deliverOrder } from './fulfil';
import { cancelPaidOrder } from './refund';
import { askForReturn } from './returns';
import { findOrder, lockOrder } from './rows';
import { summariesOf, viewOrder } from './view';

function requireOwn(order: Order | undefined, { memberId }: MemberCaller): Order {
  if (order?.memberId !== memberId) throw shopErrors.refusal('order_not_found');
  return order;
}

async function lockOwn(
  tx: Tx,
  caller: MemberCaller,
  id: number,
  ...statuses: OrderStatus[]
): Promise<Order> {
  const order = requireOwn(await lockOrder(tx, id), caller);
  if (!statuses.includes(order.status)) throw shopErrors.refusal('order_moved_on');
  return order;
}

export function orderCalls(context: Context, papers: Papers): Handler[] {
  return [
    handle(contract.listOrders, async ({ db, caller, input: { status, cursor } }) => {
      const [before] = cursor ? keysOf(cursor, 1) : [];
      const wanted = and(
        eq(orders.memberId, caller.memberId),
        status && eq(orders.status, status),
        before ? lt(orders.id, before) : undefined,
      );
      const rows = await db
        .select()
        .from(orders)
        .where(wanted)
        .orderBy(desc(orders.id))
        .limit(PAGE_SIZE + 1);
      return toPage(await summariesOf(db, rows), PAGE_SIZE, ({ id }) => id);
    }),
    handle(contract.getOrder, async ({ db, caller, input }) =>
      viewOrder(db, context, requireOwn(await findOrder(db, input.id), caller)),
    ),
    handle(contract.getDocumentLink, async ({ db, caller, input }) => {
      requireOwn(await findOrder(db, input.id), caller);
      return papers.link(db.now(), input);
    }),
    handleOnce(contract.cancelOrder, {
      async commit(tx, { caller, input }) {
        const order = await lockOwn(tx, caller, input.id, 'waiting', 'paid');
        if (order.status === 'waiting') await context.payments.cancel(tx, order.paymentId);
        else await cancelPaidOrder(tx, context, order, { reason: t('tax.reasons.byBuyer') });
        return {};
      },
    }),
    handle(contract.confirmReceipt, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        await deliverOrder(tx, context, await lockOwn(tx, caller, input.id, 'shipped'));
        return {};
      }),
    ),
    handle(contract.requestReturn, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        await askForReturn(tx, context, await lockOwn(tx, caller, input.id, 'delivered'), input);
        return {};
      }),
    ),
  ];
}
