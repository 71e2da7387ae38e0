import { timingSafeEqual } from 'node:crypto';
import type { Context } from '../context';
import { CALLBACK_PATH } from '../supplier/supplier';

const keyOf = ({ keys }: Context, orderId: string): string =>
  keys.hash('bills-callback', orderId).slice(0, 32);

/** Each order's has a secret of its own, in the query, which the log leaves out. */
export const callbackUrlOf = (context: Context, orderId: string): string =>
  `${context.apiUrl}${CALLBACK_PATH}?key=${keyOf(context, orderId)}`;

export function isCallbackKey(context: Context, orderId: string, key: unknown): boolean {
  if (typeof key !== 'string' || !/^[0-9a-f]{32}$/.test(key)) return false;
  return timingSafeEqual(Buffer.from(key), Buffer.from(keyOf(context, orderId)));
}
