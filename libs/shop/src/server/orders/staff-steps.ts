import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { shopStaffErrors, type OrderStatus } from '../../contract';
import type { Order, Return } from '../schema';
import { lockOrder, undecidedReturn } from './rows';

/** The statuses from which each step may be taken. */
const STEPS = {
  pack: ['paid'],
  ship: ['paid', 'packed', 'shipped'],
  deliver: ['shipped'],
  cancel: ['paid', 'packed'],
  refund: ['paid', 'packed', 'shipped', 'delivered', 'returned'],
  'approve-return': ['delivered'],
  'reject-return': ['delivered'],
} satisfies Record<string, OrderStatus[]>;

export type Step = keyof typeof STEPS;

export async function lockForStep(tx: Tx, step: Step, id: number): Promise<Order> {
  const order = await lockOrder(tx, id);
  if (!order) throw commonErrors.refusal('not_found');
  if (!STEPS[step].some((status) => status === order.status))
    throw shopStaffErrors.refusal('order_changed');
  return order;
}

export async function takeStep(
  tx: Tx,
  step: Step,
  { caller, input: { id, ...details } }: { caller: StaffCaller; input: { id: number } },
  work: (order: Order) => Promise<void>,
): Promise<Record<string, never>> {
  await work(await lockForStep(tx, step, id));
  await recordAudit(tx, caller, { action: `shop.${step}`, subject: `order:${id}`, details });
  return {};
}

export async function requireUndecided(tx: Tx, order: Order, returnId: number): Promise<Return> {
  const asked = await undecidedReturn(tx, order);
  if (asked?.id !== returnId) throw shopStaffErrors.refusal('order_changed');
  return asked;
}
