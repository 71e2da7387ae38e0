import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { type OrderLine, type ReturnItems, shopErrors, worthOfReturn } from '../../contract';
import { shopStaffErrors } from '../../contract/errors';
import { nextUnitsOf } from '../../contract/orders';
import { releaseStock } from '../catalogue/stock';
import type { Context } from '../context';
import { notice } from '../notices';
import { type Order, type Return, returns } from '../schema';
import { readReturnAddress, settings } from '../settings';
import { t } from '../texts';
import { keepRefundable, makeUpReturns, partialReturns } from './partial-returns';
import { closeOrder, leftOf, refundOrder } from './refund';
import { undecidedReturn, updateOrder } from './rows';

export async function askForReturn(
  tx: Tx,
  { payments, demo }: Context,
  order: Order,
  { items, reason }: { items: ReturnItems; reason: string },
): Promise<void> {
  if (await undecidedReturn(tx, order)) throw shopErrors.refusal('return_undecided');
  const fits = items.every(({ variantId, quantity }) =>
    order.lines.some(
      (line) => line.variantId === variantId && line.quantity - line.returned >= quantity,
    ),
  );
  if (!fits) throw shopErrors.refusal('return_too_many');
  // The payment stays refundable, and its bonuses on hold, until staff have decided.
  const inTime = order.returnUntil && tx.now() < order.returnUntil;
  if (!inTime || !(await payments.setRefundableUntil(tx, order.paymentId, null)))
    throw shopErrors.refusal('return_closed');
  await tx
    .insert(returns)
    .values({ orderId: order.id, status: 'requested', items, reason, askedAt: tx.now() });
  const asked = notice('returnAsked', { id: order.id, address: await readReturnAddress(tx) });
  if (!demo) await notifyMember(tx, order.memberId, asked);
}

export async function readWorth(tx: Tx, order: Order, items: ReturnItems): Promise<number> {
  return worthOfReturn({ ...order, returns: await partialReturns(tx, order) }, items);
}

interface Approval {
  restock: boolean;
  amountSatang?: number;
  /** Why it is less than the items are worth. */
  answer?: string;
}

async function recordApproval(
  tx: Tx,
  id: number,
  worthSatang: number,
  shortSatang: number,
  answer: string,
): Promise<void> {
  const days = await readSetting(tx, settings.returnDays);
  const correctableUntil = shortSatang > 0 ? addMs(tx.now(), days * DAY_MS) : null;
  await tx
    .update(returns)
    .set({ status: 'approved', answer, worthSatang, shortSatang, correctableUntil })
    .where(eq(returns.id, id));
}

export async function acceptReturn(
  tx: Tx,
  context: Context,
  order: Order,
  { id, items, restock, answer = '', ...approval }: Pick<Return, 'id' | 'items'> & Approval,
): Promise<void> {
  const worth = await readWorth(tx, order, items);
  const { amountSatang = worth } = approval;
  const short = Math.max(0, worth - amountSatang);
  if (short > 0 && !answer)
    throw shopStaffErrors.refusal('reason_required', { worth: formatBaht(worth) });
  const back = ({ variantId }: OrderLine): number =>
    items.find((item) => item.variantId === variantId)?.quantity ?? 0;
  const lines = order.lines.filter(back).map((line) => nextUnitsOf(line, back(line)));
  if (restock) await releaseStock(tx, lines);
  await recordApproval(tx, id, worth, short, answer);
  const approved =
    short > 0
      ? notice('returnPartlyApproved', {
          id: order.id,
          amount: formatBaht(amountSatang),
          worth: formatBaht(worth),
          reason: answer,
        })
      : notice('returnApproved', { id: order.id });
  if (!context.demo) await notifyMember(tx, order.memberId, approved);
  const reason = answer
    ? t('tax.reasons.returnedBecause', { reason: answer })
    : t('tax.reasons.returned');
  if (amountSatang > 0) await refundOrder(tx, context, order, { amountSatang, lines, reason });
  if (amountSatang > worth) await makeUpReturns(tx, order, amountSatang - worth);

  const after = await updateOrder(tx, order, {
    lines: order.lines.map((line) => ({ ...line, returned: line.returned + back(line) })),
  });
  if (leftOf(after) === 0 || after.lines.every((line) => line.returned === line.quantity))
    await closeOrder(tx, context, after, 'returned');
  else await keepRefundable(tx, context, after, order.returnUntil ?? tx.now());
}

export async function declineReturn(
  tx: Tx,
  context: Context,
  order: Order,
  { id, answer }: Pick<Return, 'id' | 'answer'>,
): Promise<void> {
  await tx.update(returns).set({ status: 'rejected', answer }).where(eq(returns.id, id));
  await keepRefundable(tx, context, order, order.returnUntil ?? tx.now());
  await notifyMember(
    tx,
    order.memberId,
    notice('returnRejected', { id: order.id, reason: answer }),
  );
}
