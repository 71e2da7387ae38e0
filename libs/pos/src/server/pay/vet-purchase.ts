import type { Queryable } from '@krapao/db';
import { readSetting } from '@krapao/settings';
import { posErrors, type Fix, type Purchase } from '../../contract';
import { metresBetween } from '../distance';
import type { Qr, Store } from '../schema';
import { posSettings } from '../settings';
import { requireRoom, requireSelling } from '../stores/readiness';

export interface Till {
  qr: Qr;
  store: Store;
}

/** What can be known from the QR alone. A guest has no member id. */
export async function vetQr(db: Queryable, { qr, store }: Till, memberId?: string): Promise<void> {
  if (qr.deletedAt || store.shutAt) throw posErrors.refusal('qr_deleted');
  if (qr.paidAt) throw posErrors.refusal('qr_used');
  if (qr.expiresAt && qr.expiresAt <= db.now()) throw posErrors.refusal('qr_expired');
  if (store.ownerId === memberId) throw posErrors.refusal('own_store');
  await requireSelling(db, store);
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
  await requireNearby(db, till.store, position);
  await requireRoom(db, till.store, amountSatang);
}
