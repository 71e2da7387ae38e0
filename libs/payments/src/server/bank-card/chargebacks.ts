import { onlyRow, type Db, type Queryable, type Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import { BY_OPERATOR, lockAccounts, post, systemAccount, type Account } from '@krapao/ledger';
import { lockMember, notifyMember, setOutflowBlock } from '@krapao/member/server';
import { alertStaff } from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { and, eq, gt, type SQL } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import { sellerOf, type PaymentPorts } from '../context';
import { factsOf, paymentRefunded, refundedSoFar } from '../events';
import { accountNames, reasons } from '../ledger-terms';
import { notice } from '../notices';
import { footerOf } from '../payment/announce';
import { partsOf, providerAccount, share } from '../payment/moves';
import { findCharge, lockPayment, updatePayment } from '../payment/rows';
import { isChargedBack } from '../refunds/give-back';
import type { Payment } from '../schema';
import { t } from '../texts';
import { takeBankCardMoney } from './money';
import { chargebacks } from './schema';

type Chargeback = typeof chargebacks.$inferSelect;

const debts = (tx: Tx): Promise<number> =>
  systemAccount(tx, 'baht', accountNames['chargeback-debts']);
const PARTY = { name: t('chargeback.party') };
const isOwing = (memberId: string): SQL | undefined =>
  and(eq(chargebacks.memberId, memberId), gt(chargebacks.owedSatang, 0));

export async function debtOf(db: Queryable, memberId: string): Promise<number> {
  const owing = await db.select().from(chargebacks).where(isOwing(memberId));
  return owing.reduce((sum, { owedSatang }) => sum + owedSatang, 0);
}

async function reduceDebt(
  tx: Tx,
  { id, memberId, owedSatang }: Chargeback,
  by: number,
): Promise<void> {
  await tx
    .update(chargebacks)
    .set({ owedSatang: owedSatang - by })
    .where(eq(chargebacks.id, id));
  await setOutflowBlock(tx, memberId, 'debt', (await debtOf(tx, memberId)) > 0);
}

/** Locks the card and then the member, under whom their debts change. */
async function lockDebtor(
  tx: Tx,
  ports: PaymentPorts,
  memberId: string,
): Promise<Account | undefined> {
  const id = (await ports.card?.(tx, memberId))?.account?.id;
  const [card] = id === undefined ? [] : await lockAccounts(tx, [id]);
  await lockMember(tx, memberId);
  return card;
}

/** Takes what the member's card holds towards their debts. */
export async function collectDebts(tx: Tx, ports: PaymentPorts, memberId: string): Promise<void> {
  const card = await lockDebtor(tx, ports, memberId);
  let available = card?.available ?? 0;
  for (const debt of await tx
    .select()
    .from(chargebacks)
    .where(isOwing(memberId))
    .orderBy(chargebacks.id)) {
    const amount = Math.min(available, debt.owedSatang);
    if (!card || amount === 0) return;
    available -= amount;
    const { reference } = await post(tx, {
      reason: reasons.chargeback,
      source: `chargeback:${debt.id}`,
      details: { to: PARTY },
      moves: [{ from: card.id, to: await debts(tx), amount }],
      clearance: BY_OPERATOR,
      despiteFreeze: true,
    });
    await takeBankCardMoney(tx, card.id, amount);
    await reduceDebt(tx, debt, amount);
    const taken = formatBaht(amount);
    const left = formatBaht(debt.owedSatang - amount);
    const footer = footerOf(tx, reference);
    await notifyMember(tx, memberId, notice('debtCollected', { taken, left, footer }));
  }
}

export async function collectAllDebts(db: Db, ports: PaymentPorts): Promise<void> {
  const debtors = await db
    .selectDistinct({ memberId: chargebacks.memberId })
    .from(chargebacks)
    .where(gt(chargebacks.owedSatang, 0));
  for (const { memberId } of debtors)
    await db.transaction((tx) => collectDebts(tx, ports, memberId));
}

/** What the bank card paid, less what has gone back to it. */
async function requireChargeable(tx: Tx, payment: Payment, amountSatang: number): Promise<void> {
  const charge = payment.status === 'completed' && (await findCharge(tx, payment.chargeReference));
  if (!charge || charge.source !== 'bank_card')
    throw paymentErrors.refusal('chargeback_not_possible');
  if (await isChargedBack(tx, payment.id)) throw paymentErrors.refusal('already_handled');
  const left = charge.amountSatang - partsOf(payment, payment.refundedSatang).moneySatang;
  if (amountSatang > left)
    throw paymentErrors.refusal('chargeback_too_large', { left: formatBaht(left) });
}

/** Takes back the bonuses that are still on hold, and warns the shop, whose goods may not have left. */
async function undoRewards(
  tx: Tx,
  ports: PaymentPorts,
  payment: Payment,
  satang: number,
): Promise<void> {
  const { id, bonusSatang, amountSatang, refundedBonusSatang, description } = payment;
  const lost = refundedBonusSatang + share(bonusSatang, satang, amountSatang);
  const after = await updatePayment(tx, id, { refundedBonusSatang: Math.min(bonusSatang, lost) });
  const seller = sellerOf(ports, payment.seller);
  await publish(tx, paymentRefunded, {
    ...factsOf(after, seller, tx.now()),
    refundKey: 'chargeback',
    before: refundedSoFar(payment),
    after: refundedSoFar(after),
  });
  if (seller.category !== 'shop_goods') return;
  await alertStaff(tx, {
    kind: 'payments.charged-back',
    subject: `payment:${id}`,
    roles: ['shop'],
    text: t('chargeback.cancelOrder', { description }),
  });
}

/** Books what the bank took as the member's debt, and collects what their card can cover. */
export async function chargeBack(
  tx: Tx,
  ports: PaymentPorts,
  { paymentId, amountSatang }: { paymentId: string; amountSatang: number },
): Promise<void> {
  const payment = await lockPayment(tx, ports, paymentId);
  const { memberId } = payment;
  await requireChargeable(tx, payment, amountSatang);
  if (!payment.final) await undoRewards(tx, ports, payment, amountSatang);
  await lockDebtor(tx, ports, memberId);

  const row = { paymentId, memberId, amountSatang, owedSatang: amountSatang, at: tx.now() };
  const { id } = onlyRow(await tx.insert(chargebacks).values(row).returning());
  await post(tx, {
    reason: reasons.chargeback,
    source: `chargeback:${id}`,
    moves: [{ from: await debts(tx), to: await providerAccount(tx, '2c2p'), amount: amountSatang }],
  });
  await setOutflowBlock(tx, memberId, 'debt', true);
  const amount = formatBaht(amountSatang);
  const footer = footerOf(tx, paymentId);
  await notifyMember(tx, memberId, notice('chargedBack', { amount, footer }));
  await collectDebts(tx, ports, memberId);
}

export async function requireOwing(db: Queryable, id: number): Promise<Chargeback> {
  const [debt] = await db.select().from(chargebacks).where(eq(chargebacks.id, id));
  if (!debt?.owedSatang) throw paymentErrors.refusal('already_handled');
  return debt;
}

/** For a debt that was paid outside Krapao, won back from the bank, or given up. */
export async function writeOff(tx: Tx, ports: PaymentPorts, id: number): Promise<void> {
  await lockDebtor(tx, ports, (await requireOwing(tx, id)).memberId);
  const debt = await requireOwing(tx, id);
  const from = await systemAccount(tx, 'baht', accountNames['chargeback-losses']);
  await post(tx, {
    reason: reasons.chargeback,
    source: `chargeback:${id}`,
    moves: [{ from, to: await debts(tx), amount: debt.owedSatang }],
  });
  await reduceDebt(tx, debt, debt.owedSatang);
}
