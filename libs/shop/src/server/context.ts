import type { Keys } from '@krapao/keys';
import type { Payments } from '@krapao/payments/server';

export interface Context {
  keys: Keys;
  payments: Payments;
  /** Demo history asks no provider and sends no message. */
  demo?: true;
}
