import type { Queryable, Tx } from '@krapao/db';
import { paymentErrors, type SourceChoice } from '@krapao/payments/contract';
import type { Order, Payments, Seller } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { posErrors, STORE_SELLER, type Purchase } from '../../contract';
import { reasons } from '../ledger-terms';
import type { PosPorts } from '../ports';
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

export async function sell(
  tx: Tx,
  payments: Payments,
  purchase: StoreOrder,
  ports: PosPorts = {},
): Promise<string> {
  const { code, memberId, amountSatang, choice, demo } = purchase;
  const store = await lockStore(tx, { storeId: (await requireQr(tx, code)).storeId });
  // Again, now that nobody else can pay or delete it.
  const qr = await requireQr(tx, code);
  await vetPurchase(tx, { qr, store }, purchase);

  // Up, while bonuses round down, so that they never add up to more than the fee.
  const feeSatang = Math.ceil((amountSatang * (await readStoreFee(tx))) / 10_000);
  const refundDays = await readSetting(tx, posSettings.refundDays);
  const order: Order = {
    memberId,
    amountSatang,
    refundDays,
    sellerRef: store.id,
    description: t('order', { name: store.name }),
    payee: { memberId: store.ownerId, name: { th: store.name, en: store.name }, feeSatang },
  };
  const { id: paymentId, transactionId } = await payments
    .open(tx, storeSeller, order, choice, { demo })
    .catch((error: unknown) => {
      const isCard = choice.source === 'card' && paymentErrors.is(error, 'source_unavailable');
      throw isCard ? posErrors.refusal('card_not_ready') : error;
    });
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
    refundableUntil: addMs(tx.now(), refundDays * DAY_MS),
  });
  if (qr.expiresAt) await tx.update(qrs).set({ paidAt: tx.now() }).where(eq(qrs.code, code));
  await updateStore(tx, store, { saleCount: number });
  return paymentId;
}
