import type { Db, Tx } from '@krapao/db';
import { runOnce } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type * as z from 'zod/mini';
import type { Store } from '../schema';
import { lockMerchantStore, type Merchant } from './keys';

export const MERCHANT_API = '/merchant/v1';

interface Shape<Input extends z.ZodMiniObject, Output extends z.ZodMiniType> {
  /** Under `MERCHANT_API`. */
  path: string;
  summary: string;
  /** The path's `id`, with the query or the body. */
  input: Input;
  output: Output;
  errors: readonly string[];
}

interface Arrival<Input> {
  db: Db;
  merchant: Merchant;
  input: Input;
}

export interface Endpoint extends Shape<z.ZodMiniObject, z.ZodMiniType> {
  method: 'GET' | 'PUT' | 'POST';
  run(arrival: Arrival<never>, once: { keys: Keys; key: string | undefined }): Promise<unknown>;
}

/** For what a repeat cannot harm. */
export function repeatable<Input extends z.ZodMiniObject, Output extends z.ZodMiniType>(
  method: 'GET' | 'PUT',
  shape: Shape<Input, Output>,
  run: (arrival: Arrival<z.output<Input>>) => Promise<z.output<Output>>,
): Endpoint {
  return { ...shape, method, run };
}

/** A POST happens once for its idempotency key, with the store locked. Its steps are as `handleOnce`'s. */
export function postOnce<Input extends z.ZodMiniObject, Output extends z.ZodMiniType, Prepared>(
  shape: Shape<Input, Output>,
  steps: {
    prepare?(arrival: Arrival<z.output<Input>>): Promise<Prepared>;
    commit(
      tx: Tx,
      order: { store: Store; clerk: { keyId: number }; input: z.output<Input> },
      prepared: Prepared,
    ): Promise<z.output<Output>>;
  },
): Endpoint {
  return {
    ...shape,
    method: 'POST',
    run(arrival: Arrival<z.output<Input>>, once) {
      const { db, merchant, input } = arrival;
      // The store's and not the key's, so that a retry outlasts a change of key.
      const claim = { ...once, owner: `store:${merchant.storeId}`, path: shape.path, input };
      return runOnce(db, claim, async () => {
        const prepared = (await steps.prepare?.(arrival)) as Prepared;
        return async (tx) => {
          const store = await lockMerchantStore(tx, merchant);
          return steps.commit(tx, { store, clerk: { keyId: merchant.keyId }, input }, prepared);
        };
      });
    },
  };
}
