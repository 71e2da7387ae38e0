import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { commonReasons, post } from '@krapao/ledger';
import { isTerminated, requireMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { reasons } from '../ledger-terms';
import { alertFinance } from '../outside/alerts';
import { tell } from '../payment/announce';
import { providerAccount, refundsOwed } from '../payment/moves';
import type { LockedPurse, Purses } from '../payment/purses';
import { SOURCE_NAMES } from '../payment/sources';
import { chargebacks, returns, type Charge, type Payment } from '../schema';

export type WayBack = 'card' | 'bank_card' | 'finance';
type Owed = Pick<typeof returns.$inferSelect, 'amountSatang' | 'cause'> & { paymentId: string };

export const cardRefundJob = defineJob<{ returnId: number }>('payments.card-refund');

export const WAYS_BACK: Record<WayBack, Localized> = {
  card: { th: 'คืนเข้าบัตร GCARD ของคุณแล้ว', en: 'It is back on your GCARD.' },
  bank_card: { th: 'เราจะคืนเข้าบัตรที่คุณใช้ชำระ', en: 'It is going back to the bank card that paid.' },
  finance: { th: 'เจ้าหน้าที่จะติดต่อเพื่อคืนเงินให้คุณ', en: 'Our staff will contact you to return it.' },
};

const CAUSES: Record<Exclude<Owed['cause'], 'refund'>, Localized> = {
  late: { th: 'หลังจากรายการสิ้นสุดแล้ว', en: 'after the payment had ended' },
  repeated: { th: 'สำหรับรายการที่ชำระแล้ว', en: 'for a payment that was already made' },
  unauthenticated: {
    th: 'จากบัตรที่ไม่ผ่านการยืนยัน 3-D Secure',
    en: 'from a card that did not pass 3-D Secure',
  },
  wrong_amount: { th: 'ซึ่งไม่ตรงกับยอดที่ต้องชำระ', en: 'which is not the amount that was due' },
};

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
  await alertFinance(tx, isWrong ? 'wrong-amount' : 'refund-queued', `payment:${owed.paymentId}`, {
    th: `${isWrong ? 'ยอดชำระไม่ตรง ' : ''}มีเงิน ${amount} รอคืนให้สมาชิกในคิวคืนเงิน`,
    en: `${isWrong ? 'A wrong amount was paid. ' : ''}${amount} is waiting in the refund queue.`,
  });
}

/** Money that paid nothing. A wrong amount always waits for a person. */
export async function giveBack(
  tx: Tx,
  payment: Payment,
  charge: Charge,
  purses: Purses,
  owed: { amountSatang: number; cause: keyof typeof CAUSES },
): Promise<void> {
  const way =
    owed.cause === 'wrong_amount'
      ? 'finance'
      : wayBack(charge, await cardForRefunds(tx, payment, purses));
  const card = way === 'card' ? purses.card : undefined;
  const from = await providerAccount(tx, charge.provider);
  const journal = await post(tx, {
    reason: card ? commonReasons.refund : reasons.refund_owed,
    source: `payment:${payment.id}`,
    details: { from: { name: SOURCE_NAMES[charge.source] }, to: card?.party },
    moves: [{ from, to: card?.id ?? (await refundsOwed(tx)), amount: owed.amountSatang }],
  });
  if (!card) await oweBack(tx, charge, way, { ...owed, paymentId: payment.id });

  const amount = formatBaht(owed.amountSatang);
  const cause = CAUSES[owed.cause];
  const text = {
    th: `เราได้รับเงิน ${amount} ${cause.th} ${WAYS_BACK[way].th}`,
    en: `We received ${amount} ${cause.en}. ${WAYS_BACK[way].en}`,
  };
  await tell(tx, payment.memberId, text, card ? journal.reference : payment.id);
}
