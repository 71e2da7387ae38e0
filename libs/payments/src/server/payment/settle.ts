import type { Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import { type ClearedDebits, type Party, post, voidHold } from '@krapao/ledger';
import { maskedName, requireMember } from '@krapao/member/server';
import { addMs, DAY_MS } from '@krapao/thai';
import { isOutside } from '../../contract';
import { addBankCardMoney, type BankCardMoney, NO_BANK_CARD_MONEY } from '../bank-card/money';
import { type PaymentPorts, sellerOf } from '../context';
import { factsOf, paymentSettled } from '../events';
import { setPromoAside } from '../promo/spend';
import { holdTakings } from '../promo/takings';
import type { Payment } from '../schema';
import type { Seller } from '../seller';
import { announceSettled } from './announce';
import type { Split } from './authorise';
import { setRefundableUntil } from './finalise';
import { movesOf, partsOf } from './moves';
import type { Purses } from './purses';
import { updatePayment } from './rows';
import { SOURCE_NAMES } from './sources';

interface Paying extends Split {
  chargeReference: string | null;
  moneyAccount: number | undefined;
  /** The part of the money that came from a bank card, now or lately. */
  bankCard?: BankCardMoney;
  clearance: ClearedDebits;
  quiet?: boolean;
}

async function partiesOf(
  tx: Tx,
  { memberId, payeeMemberId, payeeName }: Payment,
  seller: Seller,
  purses: Purses,
  { source }: Split,
): Promise<{ from: Party; to: Party }> {
  const to = payeeName ? { name: payeeName } : (purses.payee?.party ?? { name: seller.name });
  if (payeeMemberId === memberId) return { from: { name: SOURCE_NAMES[source] }, to };
  const own = isOutside(source) ? undefined : purses[source]?.party;
  return { from: own ?? { name: maskedName(await requireMember(tx, memberId)) }, to };
}

/** Posts a payment as one journal. The caller has locked it and its purses, and checked the funds. */
export async function settle(
  tx: Tx,
  ports: PaymentPorts,
  payment: Payment,
  purses: Purses,
  { moneyAccount, clearance, bankCard = NO_BANK_CARD_MONEY, quiet, ...chosen }: Paying,
): Promise<Payment> {
  const seller = sellerOf(ports, payment.seller);
  if (payment.pointsHoldId) await voidHold(tx, payment.pointsHoldId);

  await setPromoAside(tx, payment, purses, chosen.promoHundredths);
  const paid = { ...payment, ...chosen };
  const parts = partsOf(paid, payment.amountSatang, purses.payee?.asset);
  const parties = await partiesOf(tx, payment, seller, purses, chosen);
  const journal = await post(tx, {
    reason: seller.reason,
    source: `payment:${payment.id}`,
    details: parties,
    moves: await movesOf(tx, seller, purses, parts, moneyAccount),
    clearance,
    // The payer's freeze was checked under the lock. A frozen payee still pays the fee.
    despiteFreeze: true,
  });
  if (purses.payee?.asset === 'baht') {
    const satang = Math.min(bankCard.satang, payment.amountSatang - parts.fee);
    await addBankCardMoney(tx, purses.payee.id, { ...bankCard, satang });
  }
  const settled = await updatePayment(tx, payment.id, {
    bankCardSatang: bankCard.satang,
    bankCardFreeAt: bankCard.freeAt,
    ...chosen,
    parties,
    status: 'completed',
    pointsHoldId: null,
    promoHoldId: null,
    takingsHoldId: await holdTakings(tx, paid, seller, purses, 0),
    bonusSatang: Math.max(0, payment.bonusSatang - parts.promoSatang),
    transactionId: journal.reference,
    settledAt: tx.now(),
  });

  await publish(tx, paymentSettled, { ...factsOf(settled, seller, tx.now()), quiet });
  await seller.onSettled?.(tx, settled);
  if (settled.refundDays !== null)
    await setRefundableUntil(tx, ports, settled.id, addMs(tx.now(), settled.refundDays * DAY_MS));
  if (!quiet) await announceSettled(tx, settled, seller, parties, purses.payee?.asset);
  return settled;
}
