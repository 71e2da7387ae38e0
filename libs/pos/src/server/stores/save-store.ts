import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '@krapao/db';
import { attachFile, discardFiles } from '@krapao/media/server';
import { lockMember, requireActive } from '@krapao/member/server';
import { alertStaff } from '@krapao/staff/server';
import { and, eq, isNull } from 'drizzle-orm';
import {
  posErrors,
  STORE_LIMITS,
  STORE_PHOTO,
  type Position,
  type StoreDetails,
} from '../../contract';
import { metresBetween } from '../distance';
import { stores, type Store } from '../schema';
import { t } from '../texts';
import { lockTradingStore, updateStore } from './rows';

const FAR_METRES = 1000;

export async function addStore(
  tx: Tx,
  ownerId: string,
  { storeId, ...details }: StoreDetails & { storeId: string },
): Promise<void> {
  const isRepeat = async (): Promise<boolean> =>
    (await tx.$count(stores, eq(stores.id, storeId))) > 0;
  if (await isRepeat())
    return changeDetails(tx, await lockTradingStore(tx, { storeId, ownerId }), details);

  requireActive(await lockMember(tx, ownerId));
  // A double tap waits for that lock.
  if (await isRepeat()) return;
  const trading = await tx.$count(stores, and(eq(stores.ownerId, ownerId), isNull(stores.shutAt)));
  if (trading >= STORE_LIMITS.perMember)
    throw posErrors.refusal('too_many_stores', { max: STORE_LIMITS.perMember });
  for (const id of details.photoIds) await attachFile(tx, STORE_PHOTO, ownerId, id);
  await tx.insert(stores).values({ ...details, id: storeId, ownerId, createdAt: tx.now() });
}

export async function changeDetails(tx: Tx, store: Store, details: StoreDetails): Promise<void> {
  const { name, address, position } = details;
  const photoIds = [...new Set(details.photoIds)];
  const checked = [store.name, store.address, store.photoIds];
  if (isDeepStrictEqual([name, address, photoIds], checked)) return move(tx, store, position);

  for (const id of photoIds.filter((id) => !store.photoIds.includes(id)))
    await attachFile(tx, STORE_PHOTO, store.ownerId, id);
  await discardFiles(
    tx,
    store.photoIds.filter((id) => !photoIds.includes(id)),
  );
  await updateStore(tx, store, {
    name,
    address,
    position,
    photoIds,
    verification: 'not_verified',
    verifiedPosition: null,
    revision: store.revision + 1,
  });
}

/** Stalls and food trucks move, so a store stays verified. Staff hear of one that goes far. */
export async function move(tx: Tx, store: Store, position: Position): Promise<void> {
  await updateStore(tx, store, { position, revision: store.revision + 1 });
  const metres = metresBetween(store.verifiedPosition ?? position, position);
  if (metres <= FAR_METRES) return;
  const km = Math.round(metres / 1000);
  await alertStaff(tx, {
    kind: 'pos.moved',
    subject: `store:${store.id}`,
    text: t('alerts.storeMoved', { ownerId: store.ownerId, km }),
    roles: ['shop'],
  });
}
