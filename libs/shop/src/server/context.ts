import type { Keys } from '@krapao/keys';
import type { Coupons, Payments } from '@krapao/payments/server';

export interface Context {
  keys: Keys;
  payments: Payments;
  coupons: Coupons;
  /** Demo history asks no provider and sends no message. */
  demo?: true;
}
