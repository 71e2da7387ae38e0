import type { Db, Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { refuseDuringCoolingOff, requireMember, verifyPin } from '@krapao/member/server';
import type { Store } from '../schema';
import { lockStore, lockTradingStore, requireStore } from './rows';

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

/** For a change that lets others move the store's money. It waits out the time after a recovery. */
export async function withOwnersPin<Result>(
  keys: Keys,
  request: OwnerRequest<Db> & { input: { pinCode: string } },
  work: (tx: Tx, store: Store) => Promise<Result>,
): Promise<Result> {
  const { db, caller, input } = request;
  await ownStore(request);
  await verifyPin(db, keys, caller.memberId, input.pinCode);
  refuseDuringCoolingOff(await requireMember(db, caller.memberId), db.now());
  return withOwnStore(request, work);
}

/** For what an owner may still do once the store is closed for good. */
export const lockOwnStore = (
  tx: Tx,
  { caller, input }: Omit<OwnerRequest<Db>, 'db'>,
): Promise<Store> => lockStore(tx, { storeId: input.storeId, ownerId: caller.memberId });
