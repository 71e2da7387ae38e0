import type { Queryable, Tx } from '@krapao/db';
import { paymentErrors, type SourceChoice } from '@krapao/payments/contract';
import {
  type Discount,
  NO_COUPONS,
  type Order,
  type Payment,
  type Payments,
  type Seller,
} from '@krapao/payments/server';
import type { CallOutput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { posErrors, type Purchase, STORE_SELLER } from '../../contract';
import type { payStore } from '../../contract/pay';
import { reasons } from '../ledger-terms';
import { announceCharge } from '../merchant/charges';
import { basketAt, type PosPorts } from '../ports';
import { requireQr } from '../qrs/rows';
import { qrs } from '../qrs/schema';
import { sales } from '../sales/schema';
import type { Store } from '../schema';
import { posSettings, readStoreFee } from '../settings';
import { lockStore, updateStore } from '../stores/rows';
import { t } from '../texts';
import { returnUrlOf, vetPurchase } from './vet-purchase';

export const storeSeller: Seller = {
  kind: STORE_SELLER,
  name: t('seller'),
  category: 'store_payment',
  reason: reasons.store_payment,
  sources: ['card', 'points'],
  paysInKind: true,
  takesPromo: true,
  receiptRoute: ({ id }) => `/scan_qr_confirm?id=${id}`,
};

/** Its owner has no card to be paid on. */
export async function takesOnlyPoints(
  db: Queryable,
  payments: Payments,
  { ownerId }: Store,
): Promise<boolean> {
  return !(await payments.sourcesTakenBy(db, storeSeller, ownerId)).includes('card');
}

interface StoreOrder extends Purchase {
  memberId: string;
  choice: SourceChoice;
  demo?: boolean;
}

/** With a coupon the buyer pays the rest. Unless it is the store's own, the operator makes the discount up, free of its fee. */
async function charge(
  tx: Tx,
  payments: Payments,
  store: Store,
  purchase: StoreOrder,
  discount?: Discount,
): Promise<Payment> {
  const { memberId, choice, demo } = purchase;
  const { name } = store;
  const savingSatang = discount?.savingSatang ?? 0;
  const subsidySatang = discount?.storeBears ? 0 : savingSatang;
  const amountSatang = purchase.amountSatang - savingSatang;
  // Up, while bonuses round down, so that they never add up to more than the fee.
  const feeSatang = Math.ceil((amountSatang * (await readStoreFee(tx))) / 10_000);
  const order: Order = {
    memberId,
    amountSatang,
    refundDays: await readSetting(tx, posSettings.refundDays),
    sellerRef: store.id,
    description: savingSatang
      ? t('orderWithCoupon', { name, discount: formatBaht(savingSatang) })
      : t('order', { name }),
    payee: {
      memberId: store.ownerId,
      name: { th: name, en: name },
      feeSatang,
      subsidySatang,
      accountId: store.balanceAccountId ?? undefined,
    },
  };
  return payments.open(tx, storeSeller, order, choice, { demo }).catch((error: unknown) => {
    const isCard = choice.source === 'card' && paymentErrors.is(error, 'source_unavailable');
    throw isCard ? posErrors.refusal('card_not_ready') : error;
  });
}

export async function sell(
  tx: Tx,
  payments: Payments,
  purchase: StoreOrder,
  ports: PosPorts = {},
): Promise<CallOutput<typeof payStore>> {
  const { code, memberId, choice, couponCode } = purchase;
  const store = await lockStore(tx, { storeId: (await requireQr(tx, code)).storeId });
  // Again, now that nobody else can pay or delete it.
  const qr = await requireQr(tx, code);
  await vetPurchase(tx, { qr, store }, purchase);

  const basket = basketAt(store, purchase.amountSatang);
  const payment = couponCode
    ? await (ports.coupons ?? NO_COUPONS).use(
        tx,
        { memberId, code: couponCode, basket },
        (discount) => charge(tx, payments, store, purchase, discount),
      )
    : await charge(tx, payments, store, purchase);
  const { id: paymentId, transactionId, amountSatang, feeSatang, refundDays } = payment;
  if (!transactionId) throw new Error('A card or points payment settles at once.');
  // Only now is the owner's card locked. Before the PIN, it would also let anyone measure its balance.
  const landsOnCard = choice.source === 'card' && !store.balanceAccountId;
  if (landsOnCard && ((await ports.roomOnCard?.(tx, store.ownerId)) ?? 0) < 0)
    throw posErrors.refusal('store_card_full');

  const number = store.saleCount + 1;
  await tx.insert(sales).values({
    paymentId,
    transactionId,
    number,
    memberId,
    amountSatang,
    feeSatang,
    storeId: store.id,
    qrCode: code,
    shiftId: qr.shiftId,
    source: choice.source === 'card' ? 'card' : 'points',
    at: tx.now(),
    refundableUntil: addMs(tx.now(), (refundDays ?? 0) * DAY_MS),
  });
  if (qr.expiresAt) await tx.update(qrs).set({ paidAt: tx.now() }).where(eq(qrs.code, code));
  await updateStore(tx, store, { saleCount: number });
  await announceCharge(tx, store, qr.chargeId, 'charge.paid');
  return { paymentId, returnUrl: returnUrlOf({ qr, store }) };
}
