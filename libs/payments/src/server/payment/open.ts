import { onlyRow, type Tx } from '@krapao/db';
import { type Account, placeHold, voidHold } from '@krapao/ledger';
import { requireActive, requireMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { isOutside, paymentErrors, type SourceChoice } from '../../contract';
import { takeBankCardMoney } from '../bank-card/money';
import { type Context, sellerOf } from '../context';
import { setPromoAside } from '../promo/spend';
import { charges, type Payment, payments, receipts } from '../schema';
import type { Order, Seller } from '../seller';
import { timeoutMinutes } from '../settings';
import { authorise, type Circumstances } from './authorise';
import { providerAccount } from './moves';
import { newReference } from './reference';
import { lockPayment, updatePayment } from './rows';
import { settle } from './settle';

type Authorised = Awaited<ReturnType<typeof authorise>>;

async function applyChoice(
  tx: Tx,
  context: Context,
  payment: Payment,
  { split, purses, clearance }: Authorised,
  { demo }: Circumstances = {},
): Promise<Payment> {
  const { source, pointsSatang, pointsHundredths, promoHundredths } = split;
  if (!isOutside(source)) {
    const paying = { ...split, chargeReference: null, moneyAccount: purses.card?.id };
    const cardSatang = source === 'card' ? payment.amountSatang - pointsSatang : 0;
    const bankCard =
      purses.card && cardSatang > 0
        ? await takeBankCardMoney(tx, purses.card.id, cardSatang)
        : undefined;
    return settle(tx, context, payment, purses, { ...paying, clearance, bankCard, quiet: demo });
  }

  const gateway = demo ? undefined : context.gateways[source];
  const reference = newReference(gateway?.referencePrefix ?? 'DEMO');
  const provider = gateway?.provider ?? 'demo';
  const amountSatang = payment.amountSatang - pointsSatang;
  await tx.insert(charges).values({
    reference,
    paymentId: payment.id,
    source,
    provider,
    amountSatang,
    pointsHundredths,
    createdAt: tx.now(),
  });
  const chosen = { ...split, chargeReference: reference };
  if (demo) {
    const receipt = { chargeReference: reference, provider, providerRef: reference, amountSatang };
    await tx.insert(receipts).values({ ...receipt, outcome: 'paid', at: tx.now() });
    const moneyAccount = await providerAccount(tx, provider);
    return settle(tx, context, payment, purses, {
      ...chosen,
      clearance,
      moneyAccount,
      quiet: true,
    });
  }

  if (payment.pointsHoldId) await voidHold(tx, payment.pointsHoldId);
  await setPromoAside(tx, payment, purses, promoHundredths);
  async function hold(purse: Account | undefined, amount: number): Promise<number | null> {
    if (!purse || amount === 0) return null;
    const { reason } = sellerOf(context, payment.seller);
    const request = { accountId: purse.id, amount, reason, source: `payment:${payment.id}` };
    return (await placeHold(tx, { ...request, kind: 'lock' })).id;
  }
  return updatePayment(tx, payment.id, {
    ...chosen,
    pointsHoldId: await hold(purses.points, pointsHundredths - promoHundredths),
    promoHoldId: await hold(purses.promo, promoHundredths),
  });
}

export async function openPayment(
  tx: Tx,
  context: Context,
  seller: Seller,
  order: Order,
  choice?: SourceChoice,
  circumstances?: Circumstances,
): Promise<Payment> {
  const { payee, amountSatang, bonusSatang = amountSatang, ...rest } = order;
  const feeSatang = payee?.feeSatang ?? 0;
  const isPart = (part: number): boolean =>
    Number.isSafeInteger(part) && part >= 0 && part <= amountSatang;
  if (amountSatang === 0 || ![amountSatang, bonusSatang, feeSatang].every(isPart))
    throw new RangeError('An order’s amounts are whole satang, within a positive total.');

  const sale = {
    ...rest,
    feeSatang,
    amountSatang,
    seller: seller.kind,
    payeeMemberId: payee?.memberId ?? null,
    payeeAccountId: payee?.accountId ?? null,
    subsidySatang: payee?.subsidySatang ?? 0,
  };
  const authorised = choice && (await authorise(tx, context, sale, choice, circumstances));
  if (!authorised) requireActive(await requireMember(tx, order.memberId));

  const minutes = await readSetting(tx, timeoutMinutes);
  const times = { openedAt: tx.now(), expiresAt: addMs(tx.now(), minutes * MINUTE_MS) };
  const row = { ...sale, ...times, bonusSatang, payeeName: payee?.name };
  const payment = onlyRow(
    await tx
      .insert(payments)
      .values({ ...row, id: newReference('P'), status: 'waiting' })
      .returning(),
  );
  return authorised ? applyChoice(tx, context, payment, authorised, circumstances) : payment;
}

/** The member's first choice for a payment that was opened without one, or a change of mind. */
export async function chooseSource(
  tx: Tx,
  context: Context,
  request: { paymentId: string; memberId: string; choice: SourceChoice },
): Promise<Payment> {
  const payment = await lockPayment(tx, context, request.paymentId, request.memberId);
  if (payment.status === 'completed') throw paymentErrors.refusal('payment_completed');
  if (payment.status !== 'waiting' || payment.expiresAt <= tx.now())
    throw paymentErrors.refusal('payment_ended');
  return applyChoice(tx, context, payment, await authorise(tx, context, payment, request.choice));
}
