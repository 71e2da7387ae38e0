import { handle, handleOnce, type Handler } from '@krapao/http';
import { notifyMember } from '@krapao/member/server';
import { commonErrors } from '@krapao/protocol';
import * as contract from '../../contract/staff-orders';
import type { Context } from '../context';
import type { Papers } from '../documents/papers';
import { salesByDay } from '../documents/sales';
import { notice } from '../notices';
import { deliverOrder, packOrder, shipOrder } from './fulfil';
import { asTyped, cancelPaidOrder } from './refund';
import { refundCalls } from './refund-calls';
import { declineReturn } from './returns';
import { findOrder } from './rows';
import { findOrders } from './search-orders';
import { requireUndecided, takeStep } from './staff-steps';
import { viewOrder } from './view';

export function orderStaffCalls(context: Context, papers: Papers): Handler[] {
  return [
    handle(contract.searchOrders, ({ db, input }) => findOrders(db, input)),
    handle(contract.getSales, ({ db, input }) => salesByDay(db, input.month)),
    handle(contract.getPaperLink, async ({ db, input }) => papers.link(db.now(), input)),
    handle(contract.inspectOrder, async ({ db, input }) => {
      const order = await findOrder(db, input.id);
      if (!order) throw commonErrors.refusal('not_found');
      return viewOrder(db, context, order);
    }),
    handle(contract.markPacked, (request) =>
      request.db.transaction((tx) =>
        takeStep(tx, 'pack', request, (order) => packOrder(tx, context, order)),
      ),
    ),
    handle(contract.markShipped, (request) => {
      const { carrier, number } = request.input;
      return request.db.transaction((tx) =>
        takeStep(tx, 'ship', request, (order) =>
          shipOrder(tx, context, order, { carrier, number }),
        ),
      );
    }),
    handle(contract.markDelivered, (request) =>
      request.db.transaction((tx) =>
        takeStep(tx, 'deliver', request, (order) => deliverOrder(tx, context, order)),
      ),
    ),
    handleOnce(contract.callOffOrder, {
      commit: (tx, request) =>
        takeStep(tx, 'cancel', request, async (order) => {
          await notifyMember(
            tx,
            order.memberId,
            notice('cancelled', { id: order.id, reason: request.input.reason }),
          );
          const { reason, restock } = request.input;
          await cancelPaidOrder(tx, context, order, { reason: asTyped(reason), restock });
        }),
    }),
    ...refundCalls(context),

    handle(contract.rejectReturn, (request) =>
      request.db.transaction((tx) =>
        takeStep(tx, 'reject-return', request, async (order) => {
          const { id } = await requireUndecided(tx, order, request.input.returnId);
          await declineReturn(tx, context, order, { id, answer: request.input.reason });
        }),
      ),
    ),
  ];
}
