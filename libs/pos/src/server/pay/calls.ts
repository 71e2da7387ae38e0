import type { Queryable } from '@krapao/db';
import { handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { formatPlace } from '@krapao/member/contract';
import { NO_COUPONS, type Payments } from '@krapao/payments/server';
import { checkPurchase, lookUpQr, payStore, posErrors } from '../../contract';
import { basketAt, type PosPorts } from '../ports';
import { requireQr } from '../qrs/rows';
import { requireStore } from '../stores/rows';
import { photosOf } from '../stores/view-store';
import { sell, takesOnlyPoints } from './sell';
import { tellCardFull } from './tell-card-full';
import { isOnline, type Till, vetPurchase, vetQr } from './vet-purchase';

async function readTill(db: Queryable, code: string): Promise<Till> {
  const qr = await requireQr(db, code);
  return { qr, store: await requireStore(db, { storeId: qr.storeId }) };
}

export const payCalls = (keys: Keys, payments: Payments, ports: PosPorts): Handler[] => [
  handle(lookUpQr, async ({ db, caller, input: { code } }) => {
    const { qr, store } = await readTill(db, code);
    await vetQr(db, { qr, store }, caller.kind === 'member' ? caller.memberId : undefined);
    const [photo] = await photosOf(db, keys, store.photoIds.slice(0, 1));
    return {
      code,
      amountSatang: qr.amountSatang,
      note: qr.note,
      online: isOnline({ qr, store }),
      onlyPoints: await takesOnlyPoints(db, payments, store),
      storeName: store.name,
      place: formatPlace(store.address),
      photo: photo?.thumbnail ?? null,
    };
  }),
  handle(checkPurchase, async ({ db, caller: { memberId }, input }) => {
    const till = await readTill(db, input.code);
    await vetPurchase(db, till, { ...input, memberId });
    const basket = basketAt(till.store, input.amountSatang);
    return (ports.coupons ?? NO_COUPONS).quote(db, memberId, basket, input.couponCode);
  }),
  handleOnce(payStore, {
    contendsFor: ({ code }) => [`qr:${code}`],

    async prepare({ db, caller: { memberId }, input }) {
      if (input.couponCode) await (ports.coupons ?? NO_COUPONS).vet(db, memberId, input.couponCode);
      await payments.verifyChoice(db, memberId, input);
    },
    commit: (tx, { caller: { memberId }, input }) =>
      sell(tx, payments, { ...input, memberId }, ports),
    async onFailure({ db, input }, error) {
      if (posErrors.is(error, 'store_card_full'))
        await tellCardFull(db, (await readTill(db, input.code)).store);
    },
  }),
];
