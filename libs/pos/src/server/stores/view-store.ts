import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Picture } from '@krapao/media/contract';
import { pictureOf, requireFile } from '@krapao/media/server';
import { readSetting } from '@krapao/settings';
import { isOpenAt, type StoreSummary, type StoreView } from '../../contract';
import { soldToday, totalsOf } from '../sales/totals';
import type { Store } from '../schema';
import { posSettings, readStoreFee } from '../settings';
import { dailyLimitOf, readinessOf } from './readiness';

export async function summarise(db: Queryable, store: Store): Promise<StoreSummary> {
  const { id: storeId, name, verification, rejection, suspension } = store;
  const dailyLimitSatang = await dailyLimitOf(db, store);
  return {
    storeId,
    name,
    verification,
    rejection,
    suspension,
    ...(await readinessOf(db, store)),
    shut: store.shutAt !== null,
    ...(await totalsOf(db, storeId)),
    dailyLimitSatang,
    roomSatang: Math.max(0, dailyLimitSatang - (await soldToday(db, storeId))),
  };
}

export function photosOf(db: Queryable, keys: Keys, ids: string[]): Promise<Picture[]> {
  return Promise.all(ids.map(async (id) => pictureOf(keys, await requireFile(db, id), db.now())));
}

export async function viewStore(db: Queryable, keys: Keys, store: Store): Promise<StoreView> {
  const { address, position, hours } = store;
  return {
    ...(await summarise(db, store)),
    address,
    position,
    hours,
    photos: await photosOf(db, keys, store.photoIds),
    listed: store.listed,
    openNow: isOpenAt(hours, db.now()),
    areaMetres: await readSetting(db, posSettings.areaMetres),
    feeBasisPoints: await readStoreFee(db),
  };
}
