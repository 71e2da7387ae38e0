import type { Queryable, Tx } from '@krapao/db';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { posErrors } from '../../contract';
import { stores, type Store } from '../schema';

/** With an owner, another member's store is not found. */
export interface StoreRef {
  storeId: string;
  ownerId?: string;
}

const matching = ({ storeId, ownerId }: StoreRef): SQL | undefined =>
  and(eq(stores.id, storeId), ownerId === undefined ? undefined : eq(stores.ownerId, ownerId));

function found([store]: Store[]): Store {
  if (!store) throw posErrors.refusal('store_not_found');
  return store;
}

export async function requireStore(db: Queryable, ref: StoreRef): Promise<Store> {
  return found(await db.select().from(stores).where(matching(ref)));
}

export async function lockStore(tx: Tx, ref: StoreRef): Promise<Store> {
  return found(await tx.select().from(stores).where(matching(ref)).for('no key update'));
}

export async function lockTradingStore(tx: Tx, ref: StoreRef): Promise<Store> {
  const store = await lockStore(tx, ref);
  if (store.shutAt) throw posErrors.refusal('store_shut');
  return store;
}

export const storeTopic = (storeId: string): string => `store:${storeId}`;

/** With no values, it only tells the live screen that a QR or a sale has changed. */
export async function updateStore(
  tx: Tx,
  { id }: Store,
  values: Partial<Omit<Store, 'serial' | 'words'>> = {},
): Promise<void> {
  const changes = sql`${stores.changes} + 1`;
  await tx
    .update(stores)
    .set({ ...values, changes })
    .where(eq(stores.id, id));
  tx.signal(storeTopic(id));
}
