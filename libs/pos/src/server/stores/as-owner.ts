import type { Db, Queryable, Tx } from '@krapao/db';
import type { Store } from '../schema';
import { lockTradingStore, requireStore } from './rows';

interface OwnerRequest<Database> {
  db: Database;
  caller: { memberId: string };
  input: { storeId: string };
}

export const ownStore = ({ db, caller, input }: OwnerRequest<Queryable>): Promise<Store> =>
  requireStore(db, { storeId: input.storeId, ownerId: caller.memberId });

/** Does `work` with the caller's store locked. */
export function withOwnStore<Result>(
  { db, caller, input }: OwnerRequest<Db>,
  work: (tx: Tx, store: Store) => Promise<Result>,
): Promise<Result> {
  const ref = { storeId: input.storeId, ownerId: caller.memberId };
  return db.transaction(async (tx) => work(tx, await lockTradingStore(tx, ref)));
}

/** The same, for a call that answers with nothing. */
export async function changeOwnStore(
  ...change: Parameters<typeof withOwnStore>
): Promise<Record<string, never>> {
  await withOwnStore(...change);
  return {};
}
