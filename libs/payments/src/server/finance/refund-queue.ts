import type { Queryable, Tx } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, toPage } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import { commonReasons, post, systemAccount } from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import type { Page, ParsedInput } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import { paymentErrors, type Source } from '../../contract';
import type { listReturns, ReturnRow, settleReturn } from '../../contract/finance';
import { addBankCardMoney, freshBankCardMoney } from '../bank-card/money';
import type { Context } from '../context';
import { accountNames, reasons } from '../ledger-terms';
import { notice } from '../notices';
import { footerOf } from '../payment/announce';
import { providerAccount, refundsOwed } from '../payment/moves';
import { lockPurses } from '../payment/purses';
import { findCharge, requirePayment } from '../payment/rows';
import { SOURCE_NAMES } from '../payment/sources';
import { moveReturn } from '../refunds/move-return';
import { cardForRefunds, cardRefundJob, isChargedBack } from '../refunds/give-back';
import { paymentOfReturn, returns } from '../refunds/schema';
import { charges, payments, type Charge, type Payment } from '../schema';
import { t } from '../texts';

export const FOR_STAFF: ReturnRow['status'][] = ['manual', 'refused', 'unknown'];

export async function findReturns(
  db: Queryable,
  { view, cursor }: ParsedInput<typeof listReturns>,
): Promise<Page<ReturnRow>> {
  const rows = await db
    .select({
      owed: returns,
      source: sql<Source>`coalesce(${charges.source}, 'card')`,
      memberId: payments.memberId,
      chargeReference: sql<string>`coalesce(${charges.reference}, ${payments.id})`,
    })
    .from(returns)
    .leftJoin(charges, eq(charges.reference, returns.chargeReference))
    .innerJoin(payments, eq(payments.id, paymentOfReturn))
    .where(
      and(
        view && (view === 'done' ? eq : ne)(returns.status, 'done'),
        beforeCursor(returns.id, cursor),
      ),
    )
    .orderBy(desc(returns.id))
    .limit(CONSOLE_PAGE + 1);
  const items = rows.map(({ owed, ...rest }) => ({
    ...owed,
    ...rest,

    createdAt: owed.createdAt.toISOString(),
  }));
  return toPage(items, CONSOLE_PAGE, ({ id }) => id);
}

export async function paymentOwing(
  db: Queryable,
  owed: typeof returns.$inferSelect,
): Promise<Payment> {
  const charge = await findCharge(db, owed.chargeReference);
  return requirePayment(db, charge?.paymentId ?? owed.paymentId ?? '');
}

/** Money that came from a bank card is no freer for having passed through the queue. */
async function landOnCard(
  tx: Tx,
  payment: Payment,
  charge: Charge | undefined,
  accountId: number,
  satang: number,
): Promise<void> {
  const carried = {
    satang: Math.min(satang, payment.bankCardSatang),
    freeAt: payment.bankCardFreeAt,
  };
  const isBankCard = charge?.provider === '2c2p';
  await addBankCardMoney(
    tx,
    accountId,
    isBankCard ? await freshBankCardMoney(tx, satang) : carried,
  );
}

/** It can only go to the member who paid, and only once. */
export async function settleByStaff(
  tx: Tx,
  context: Context,
  { returnId, way, proof }: ParsedInput<typeof settleReturn>,
): Promise<void> {
  const status = way === 'provider' ? 'due' : 'done';
  const owed = await moveReturn(tx, returnId, FOR_STAFF, { status });
  const charge = await findCharge(tx, owed?.chargeReference ?? null);
  if (!owed) throw paymentErrors.refusal('already_handled');
  if (way === 'provider') {
    if (charge?.provider !== '2c2p' || (await isChargedBack(tx, charge.paymentId)))
      throw paymentErrors.refusal('source_not_offered');
    return enqueue(tx, cardRefundJob, { returnId });
  }

  const payment = await paymentOwing(tx, owed);
  const card =
    way === 'card'
      ? await cardForRefunds(tx, payment, await lockPurses(tx, context, payment, null))
      : undefined;
  if (way === 'card' && !card) throw paymentErrors.refusal('payee_not_ready');
  if (card) await landOnCard(tx, payment, charge, card.id, owed.amountSatang);
  const to =
    card?.id ??
    (await (charge
      ? providerAccount(tx, charge.provider)
      : systemAccount(tx, 'baht', accountNames['refunds-by-hand'])));
  const landing =
    owed.cause === 'refund'
      ? { reason: commonReasons.refund, undoes: payment.transactionId ?? undefined }
      : { reason: reasons.unused_payment };
  const { reference } = await post(tx, {
    ...(card ? landing : { reason: reasons.refund_sent }),
    source: `return:${returnId}`,
    details: { from: { name: SOURCE_NAMES[charge?.source ?? 'card'] }, to: card?.party },
    moves: [{ from: await refundsOwed(tx), to, amount: owed.amountSatang }],
  });
  await moveReturn(tx, returnId, ['done'], { proof: card ? reference : proof });
  const amount = formatBaht(owed.amountSatang);
  const how = t(card ? 'waysBack.card' : 'waysBack.sent');
  const footer = footerOf(tx, reference);
  await notifyMember(tx, payment.memberId, notice('refundSent', { amount, how, footer }));
}
