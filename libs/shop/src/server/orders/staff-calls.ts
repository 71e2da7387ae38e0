import type { Tx } from '@krapao/db';
import { handle, handleOnce, type Handler, type StaffCaller } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { shopStaffErrors, type OrderStatus } from '../../contract';
import * as contract from '../../contract/staff-orders';
import type { Context } from '../context';
import type { Papers } from '../documents/papers';
import { salesByDay } from '../documents/sales';
import type { Order, Return } from '../schema';
import { deliverOrder, packOrder, shipOrder } from './fulfil';
import { MESSAGES, tellBuyer } from './messages';
import { cancelPaidOrder, refundAmount } from './refund';
import { acceptReturn, declineReturn } from './returns';
import { findOrder, lockOrder, undecidedReturn } from './rows';
import { findOrders } from './search-orders';
import { viewOrder } from './view';

/** The statuses from which each step may be taken. */
const STEPS = {
  pack: ['paid'],
  ship: ['paid', 'packed', 'shipped'],
  deliver: ['shipped'],
  cancel: ['paid', 'packed'],
  refund: ['paid', 'packed', 'shipped', 'delivered'],
  'approve-return': ['delivered'],
  'reject-return': ['delivered'],
} satisfies Record<string, OrderStatus[]>;

async function takeStep(
  tx: Tx,
  step: keyof typeof STEPS,
  { caller, input: { id, ...details } }: { caller: StaffCaller; input: { id: number } },
  work: (order: Order) => Promise<void>,
): Promise<Record<string, never>> {
  const order = await lockOrder(tx, id);
  if (!order) throw commonErrors.refusal('not_found');
  if (!STEPS[step].some((status) => status === order.status))
    throw shopStaffErrors.refusal('order_changed');
  await work(order);
  await recordAudit(tx, caller, { action: `shop.${step}`, subject: `order:${id}`, details });
  return {};
}

async function requireUndecided(tx: Tx, order: Order, returnId: number): Promise<Return> {
  const asked = await undecidedReturn(tx, order);
  if (asked?.id !== returnId) throw shopStaffErrors.refusal('order_changed');
  return asked;
}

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
          await tellBuyer(tx, order, MESSAGES.cancelled(request.input.reason));
          await cancelPaidOrder(tx, context, order, request.input.reason);
        }),
    }),
    handleOnce(contract.refundPart, {
      commit: (tx, request) =>
        takeStep(tx, 'refund', request, async (order) => {
          if (
            order.refundedSatang !== request.input.refundedSatang ||
            (await undecidedReturn(tx, order))
          )
            throw shopStaffErrors.refusal('order_changed');
          await refundAmount(tx, context, order, request.input);
        }),
    }),
    handleOnce(contract.approveReturn, {
      commit: (tx, request) =>
        takeStep(tx, 'approve-return', request, async (order) => {
          const { returnId, restock, amountSatang } = request.input;
          const asked = await requireUndecided(tx, order, returnId);
          await acceptReturn(tx, context, order, { ...asked, restock, amountSatang });
        }),
    }),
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
