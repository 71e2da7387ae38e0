import type { Queryable } from '@krapao/db';
import { readSetting } from '@krapao/settings';
import { type Fix, posErrors, type Purchase } from '../../contract';
import { metresBetween } from '../distance';
import type { Qr } from '../qrs/schema';
import type { Store } from '../schema';
import { posSettings } from '../settings';
import { requireReady, requireRoom, requireSelling, sellsOnline } from '../stores/readiness';

export interface Till {
  qr: Qr;
  store: Store;
}

/** A website sells at any hour, to a payer who may be anywhere. */
export const isOnline = ({ qr, store }: Till): boolean => qr.online && sellsOnline(store);

/** The store's registered address, which is the only one that a payer is ever sent to. */
export function returnUrlOf(till: Till): string | undefined {
  const { qr, store } = till;
  if (!isOnline(till) || !store.returnUrl || !qr.chargeId) return undefined;
  const url = new URL(store.returnUrl);
  url.searchParams.set('charge', qr.chargeId);
  return url.href;
}

/** What can be known from the QR alone. A guest has no member id. */
export async function vetQr(db: Queryable, { qr, store }: Till, memberId?: string): Promise<void> {
  if (qr.deletedAt || store.shutAt) throw posErrors.refusal('qr_deleted');
  if (qr.paidAt) throw posErrors.refusal('qr_used');
  if (qr.expiresAt && qr.expiresAt <= db.now()) throw posErrors.refusal('qr_expired');
  if (store.ownerId === memberId) throw posErrors.refusal('own_store');
  await (isOnline({ qr, store }) ? requireReady : requireSelling)(db, store);
}

async function requireNearby(db: Queryable, store: Store, payer: Fix | undefined): Promise<void> {
  if (!payer) throw posErrors.refusal('gps_unavailable');
  const metres = await readSetting(db, posSettings.areaMetres);
  const doubt = Math.min(payer.accuracyMetres, await readSetting(db, posSettings.accuracyMetres));
  if (metresBetween(store.position, payer) > metres + doubt)
    throw posErrors.refusal('outside_area', { metres });
}

export async function vetPurchase(
  db: Queryable,
  till: Till,
  { memberId, amountSatang, position }: Purchase & { memberId: string },
): Promise<void> {
  await vetQr(db, till, memberId);
  if ((till.qr.amountSatang ?? amountSatang) !== amountSatang)
    throw posErrors.refusal('qr_amount_differs');
  if (!isOnline(till)) await requireNearby(db, till.store, position);
  await requireRoom(db, till.store, amountSatang);
}
