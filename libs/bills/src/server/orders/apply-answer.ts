import type { Tx } from '@krapao/db';
import { enqueue } from '@krapao/jobs';
import { alertFinance } from '../alerts';
import type { Context } from '../context';
import { bookCost } from '../prepaid/account';
import { checkBalanceJob } from '../prepaid/check-balance';
import type { Order } from '../schema';
import type { InquiryAnswer, SendAnswer } from '../supplier/supplier';
import { lockOrder, markDelivered, markFailed, updateOrder } from './end-order';

/** Nothing says that the supplier has it. */
export const isUnplaced = ({ standing, supplierId }: Order): boolean =>
  supplierId === null && (standing === 'unsent' || standing === 'unknown');

async function accept(
  tx: Tx,
  order: Order,
  answer: SendAnswer & { outcome: 'accepted' },
): Promise<void> {
  const { supplierId, costSatang = order.costSatang, code } = answer;
  // Only a supplier that has forgotten our reference would take it twice.
  if (order.supplierId !== null && order.supplierId !== supplierId)
    return alertFinance(tx, 'contradicted', `bill-order:${order.id}`, { id: order.id });
  // A callback that beat this reply has booked the catalogue's figure.
  if (order.status === 'success') await bookCost(tx, order.id, costSatang - order.costSatang);
  const progress = order.supplierId === null && {
    standing: 'in_progress' as const,
    lastCode: code,
  };
  await updateOrder(tx, order, { supplierId, costSatang, ...progress });
}

export async function applySendAnswer(
  tx: Tx,
  context: Context,
  id: string,
  answer: SendAnswer,
): Promise<void> {
  const order = await lockOrder(tx, id);
  if (!order) return;
  if (answer.outcome === 'accepted') return accept(tx, order, answer);
  if (order.status !== 'pending' || !isUnplaced(order)) return;

  const lastCode = answer.code;
  if (answer.outcome !== 'refused') {
    await updateOrder(tx, order, { standing: answer.outcome, lastCode });
    return;
  }
  if (answer.failure === 'unavailable') {
    await alertFinance(tx, 'refused', `supplier:${lastCode}`, { id, code: lastCode });
    await enqueue(tx, checkBalanceJob, {}, { unlessWaiting: true });
  }
  // A no to one send says nothing of another, which may have arrived.
  const refusals = order.refusals + 1;
  const isFinal = refusals === order.sends;
  await updateOrder(tx, order, { refusals, lastCode, standing: isFinal ? 'refused' : 'unknown' });
  if (isFinal) await markFailed(tx, context, order, answer.failure);
}

/** `supplierId` is what was asked about, which may be no more than a callback's claim. */
export async function applyInquiryAnswer(
  tx: Tx,
  context: Context,
  { id, supplierId }: { id: string; supplierId: string },
  { outcome, code, reference, receiptNo }: InquiryAnswer,
): Promise<void> {
  const order = await lockOrder(tx, id);
  if (!order || outcome === 'unknown') return;
  const isOurs = reference === id;
  if (outcome === 'in_progress' || outcome === 'not_found') {
    const standing = outcome === 'not_found' ? 'unknown' : outcome;
    if (order.status === 'pending' && (isOurs || order.supplierId === supplierId))
      await updateOrder(tx, order, { supplierId, standing, lastCode: code });
    return;
  }
  if (!isOurs) return;

  await updateOrder(tx, order, { supplierId, standing: outcome, lastCode: code, receiptNo });
  if (order.status === 'pending')
    await (outcome === 'done'
      ? markDelivered(tx, context, order)
      : markFailed(tx, context, order, 'declined'));
  else if ((order.status === 'success') !== (outcome === 'done'))
    await alertFinance(tx, 'contradicted', `bill-order:${id}`, { id });
}
