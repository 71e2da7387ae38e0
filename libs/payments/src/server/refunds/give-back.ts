import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { post } from '@krapao/ledger';
import { isTerminated, notifyMember, requireMember } from '@krapao/member/server';
import { formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { chargebacks } from '../bank-card/schema';
import { reasons } from '../ledger-terms';
import { notice } from '../notices';
import { alertFinance } from '../outside/alerts';
import { footerOf } from '../payment/announce';
import { providerAccount, refundsOwed } from '../payment/moves';
import type { LockedPurse, Purses } from '../payment/purses';
import { SOURCE_NAMES } from '../payment/sources';
import type { Charge, Payment } from '../schema';
import { t } from '../texts';
import { returns } from './schema';

export type WayBack = 'card' | 'bank_card' | 'finance';
type Owed = Pick<typeof returns.$inferSelect, 'amountSatang' | 'cause'> & { paymentId: string };

export const cardRefundJob = defineJob<{ returnId: number }>('payments.card-refund');

/** A terminated member's card takes no refund: paying and cancelling would be a way to load it. */
export async function cardForRefunds(
  db: Queryable,
  { memberId }: Payment,
  { card }: Purses,
): Promise<LockedPurse | undefined> {
  return isTerminated(await requireMember(db, memberId)) ? undefined : card;
}

/** The cardholder has then had the money from their bank, so no refund goes to the bank card. */
export async function isChargedBack(db: Queryable, paymentId: string): Promise<boolean> {
  return (await db.$count(chargebacks, eq(chargebacks.paymentId, paymentId))) > 0;
}

/** Only 2C2P refunds by API. */
export function wayBack(charge: Charge | undefined, card: LockedPurse | undefined): WayBack {
  if (charge?.provider === '2c2p') return 'bank_card';
  return card ? 'card' : 'finance';
}

/** Queues money that the caller has moved to `refundsOwed`. */
export async function oweBack(
  tx: Tx,
  charge: Charge | undefined,
  way: WayBack,
  owed: Owed,
): Promise<void> {
  const status = way === 'bank_card' ? 'due' : 'manual';
  const times = { createdAt: tx.now(), changedAt: tx.now() };
  const origin = charge ? { chargeReference: charge.reference, paymentId: null } : {};
  const row = { ...owed, ...origin, ...times, status } as const;
  const { id: returnId } = onlyRow(await tx.insert(returns).values(row).returning());
  if (way === 'bank_card') return enqueue(tx, cardRefundJob, { returnId });
  const amount = formatBaht(owed.amountSatang);
  const isWrong = owed.cause === 'wrong_amount';
  const text = t(isWrong ? 'alerts.wrongAmount' : 'alerts.refundQueued', { amount });
  await alertFinance(
    tx,
    isWrong ? 'wrong-amount' : 'refund-queued',
    `payment:${owed.paymentId}`,
    text,
  );
}

/** Money that paid nothing. A wrong amount always waits for a person. */
export async function giveBack(
  tx: Tx,
  payment: Payment,
  charge: Charge,
  purses: Purses,
  owed: { amountSatang: number; cause: Exclude<Owed['cause'], 'refund'> },
): Promise<void> {
  const way =
    owed.cause === 'wrong_amount'
      ? 'finance'
      : wayBack(charge, await cardForRefunds(tx, payment, purses));
  const card = way === 'card' ? purses.card : undefined;
  const from = await providerAccount(tx, charge.provider);
  const journal = await post(tx, {
    reason: card ? reasons.unused_payment : reasons.refund_owed,
    source: `payment:${payment.id}`,
    details: { from: { name: SOURCE_NAMES[charge.source] }, to: card?.party },
    moves: [{ from, to: card?.id ?? (await refundsOwed(tx)), amount: owed.amountSatang }],
  });
  if (!card) await oweBack(tx, charge, way, { ...owed, paymentId: payment.id });

  const amount = formatBaht(owed.amountSatang);
  const cause = t(`unpaidBecause.${owed.cause}`);
  const footer = footerOf(tx, card ? journal.reference : payment.id);
  const givenBack = notice('givenBack', { amount, cause, wayBack: t(`waysBack.${way}`), footer });
  await notifyMember(tx, payment.memberId, givenBack);
}
