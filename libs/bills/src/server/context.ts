import type { Keys } from '@krapao/keys';
import type { Payments } from '@krapao/payments/server';
import type { Supplier } from './supplier/supplier';

export interface Context {
  keys: Keys;
  payments: Payments;
  supplier: Supplier;
  /** Where members reach the app, and where the supplier reaches the server. */
  publicUrl: string;
  apiUrl: string;
}
