import type { Queryable } from '@krapao/db';
import { requireMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { isOpenAt, posErrors, REQUIREMENTS, type Requirement } from '../../contract';
import { findStandingQr } from '../qrs/rows';
import { soldToday } from '../sales/totals';
import type { Store } from '../schema';
import { posSettings } from '../settings';

export async function readinessOf(
  db: Queryable,
  store: Store,
): Promise<{ missing: Requirement[]; ready: boolean }> {
  const owner = await requireMember(db, store.ownerId);
  const has = {
    verification: store.verification === 'verified' && owner.tier === 'verified',
    hours: Object.keys(store.hours).length > 0,
    qr: Boolean(await findStandingQr(db, store.id)),
  };
  const missing = REQUIREMENTS.filter((requirement) => !has[requirement]);
  const stopped = store.suspension !== null || store.shutAt !== null || owner.status !== 'active';
  return { missing, ready: missing.length === 0 && !stopped };
}

export const sellsOnline = (store: Store): boolean => store.onlineSales && store.returnUrl !== null;

export async function requireReady(db: Queryable, store: Store): Promise<void> {
  if (!(await readinessOf(db, store)).ready) throw posErrors.refusal('store_not_ready');
}

export async function requireSelling(db: Queryable, store: Store): Promise<void> {
  await requireReady(db, store);
  if (!isOpenAt(store.hours, db.now())) throw posErrors.refusal('store_closed');
}

export const dailyLimitOf = async (db: Queryable, store: Store): Promise<number> =>
  store.dailyLimitSatang ?? (await readSetting(db, posSettings.dailyLimit));

/** It does not say how much room is left, which would tell a payer the store's takings. */
export async function requireRoom(db: Queryable, store: Store, satang: number): Promise<void> {
  if ((await soldToday(db, store.id)) + satang > (await dailyLimitOf(db, store)))
    throw posErrors.refusal('over_daily_limit');
}
