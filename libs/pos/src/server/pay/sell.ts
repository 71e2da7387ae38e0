import type { Queryable, Tx } from '@krapao/db';
import { paymentErrors, type SourceChoice } from '@krapao/payments/contract';
import {
  NO_COUPONS,
  type Order,
  type Payment,
  type Payments,
  type Seller,
} from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { posErrors, type Purchase, STORE_SELLER } from '../../contract';
import { reasons } from '../ledger-terms';
import { basketAt, type PosPorts } from '../ports';
import { requireQr } from '../qrs/rows';
import { qrs, sales, type Store } from '../schema';
import { posSettings, readStoreFee } from '../settings';
import { lockStore, updateStore } from '../stores/rows';
import { t } from '../texts';
import { vetPurchase } from './vet-purchase';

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

/** With a coupon the buyer pays the rest, and the operator makes the discount up to the store, free of its fee. */
async function charge(
  tx: Tx,
  payments: Payments,
  store: Store,
  purchase: StoreOrder,
  subsidySatang = 0,
): Promise<Payment> {
  const { memberId, choice, demo } = purchase;
  const { name } = store;
  const amountSatang = purchase.amountSatang - subsidySatang;
  // Up, while bonuses round down, so that they never add up to more than the fee.
  const feeSatang = Math.ceil((amountSatang * (await readStoreFee(tx))) / 10_000);
  const order: Order = {
    memberId,
    amountSatang,
    refundDays: await readSetting(tx, posSettings.refundDays),
    sellerRef: store.id,
    description: subsidySatang
      ? t('orderWithCoupon', { name, discount: formatBaht(subsidySatang) })
      : t('order', { name }),
    payee: { memberId: store.ownerId, name: { th: name, en: name }, feeSatang, subsidySatang },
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
): Promise<string> {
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
        ({ savingSatang }) => charge(tx, payments, store, purchase, savingSatang),
      )
    : await charge(tx, payments, store, purchase);
  const { id: paymentId, transactionId, amountSatang, feeSatang, refundDays } = payment;
  if (!transactionId) throw new Error('A card or points payment settles at once.');
  // Only now is the owner's card locked. Before the PIN, it would also let anyone measure its balance.
  if (choice.source === 'card' && (await ports.isCardOverLimit?.(tx, store.ownerId)))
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
    source: choice.source === 'card' ? 'card' : 'points',
    at: tx.now(),
    refundableUntil: addMs(tx.now(), (refundDays ?? 0) * DAY_MS),
  });
  if (qr.expiresAt) await tx.update(qrs).set({ paidAt: tx.now() }).where(eq(qrs.code, code));
  await updateStore(tx, store, { saleCount: number });
  return paymentId;
}
