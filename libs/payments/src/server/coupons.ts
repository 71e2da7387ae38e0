import type { Db, Tx } from '@krapao/db';
import type { CouponSaving } from '../contract/coupons';
import { paymentErrors } from '../contract/errors';
import type { Payment } from './schema';

/** What a coupon would be used on. */
export interface Basket {
  /** Missing for the shop. */
  storeId?: string;
  goodsSatang: number;
  deliverySatang: number;
}

/** Its `savingSatang` is the two parts together, and always leaves something to pay. */
export interface Discount extends CouponSaving {
  /** The store's own coupon, which the operator does not make up. */
  storeBears?: boolean;
  goodsSatang: number;
  deliverySatang: number;
}

/** The port by which a seller takes coupons. Each step refuses with `COUPON_ERRORS`. */
export interface Coupons {
  /** Counts a wrong code as a guess. Call it in `prepare`, so that the count outlives the refusal. */
  vet(db: Db, memberId: string, code: string): Promise<unknown>;
  /** What `code` takes off, if there is one, and any better offer. A guest has no member id. */
  quote(
    db: Db,
    memberId: string | null,
    basket: Basket,
    code?: string,
  ): Promise<{ coupon: Discount | null; offer: Discount | null }>;
  /** Reserves the coupon for the payment that `pay` opens. Lock your own rows first. */
  use(
    tx: Tx,
    order: { memberId: string; code: string; basket: Basket },
    pay: (discount: Discount) => Promise<Payment>,
  ): Promise<Payment>;
  /** For a seller's `onEnded`. */
  free(tx: Tx, paymentId: string): Promise<void>;
  /** For its `acceptLate`. False where the payment's coupon has since gone to another. */
  retake(tx: Tx, paymentId: string): Promise<boolean>;
}

const unknownCode = (): Promise<never> => Promise.reject(paymentErrors.refusal('coupon_not_found'));

/** Where no library gives coupons, no code is known. */
export const NO_COUPONS: Coupons = {
  vet: unknownCode,
  quote: async (_db, _memberId, _basket, code) =>
    code ? unknownCode() : { coupon: null, offer: null },
  use: unknownCode,
  free: async () => undefined,
  retake: async () => true,
};
