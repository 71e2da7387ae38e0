import { randomBytes } from 'node:crypto';
import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { readSetting } from '@krapao/settings';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, desc, eq, gt, isNotNull, isNull } from 'drizzle-orm';
import { type Bill, posErrors, QR_LIMITS } from '../../contract';
import { announceCharge } from '../merchant/charges';
import type { Store } from '../schema';
import { posSettings } from '../settings';
import { requireReady, requireRoom, requireSelling, sellsOnline } from '../stores/readiness';
import { updateStore } from '../stores/rows';
import { findStandingQr, requireQr } from './rows';
import { qrs, type Qr } from './schema';

async function issue(tx: Tx, store: Store, terms: Partial<Qr> = {}): Promise<Qr> {
  await updateStore(tx, store);
  const row = { ...terms, code: randomBytes(12).toString('base64url'), storeId: store.id };
  return onlyRow(await tx.insert(qrs).values(row).returning());
}

export async function issueStandingQr(tx: Tx, store: Store): Promise<{ code: string }> {
  const { code } = (await findStandingQr(tx, store.id)) ?? (await issue(tx, store));
  return { code };
}

const billOf = ({ code, amountSatang, note, expiresAt, paidAt }: Qr): Bill => ({
  code,
  note,
  paid: paidAt !== null,
  amountSatang: amountSatang ?? 0,
  expiresAt: expiresAt?.toISOString() ?? '',
});

/** A shift's, or else all but those of the merchant API. */
export async function currentBills(
  db: Queryable,
  storeId: string,
  shiftId?: number,
): Promise<Bill[]> {
  const whose = shiftId ? eq(qrs.shiftId, shiftId) : isNull(qrs.chargeId);
  const current = and(
    eq(qrs.storeId, storeId),
    gt(qrs.expiresAt, db.now()),
    isNull(qrs.deletedAt),
    whose,
  );
  return (await db.select().from(qrs).where(current).orderBy(desc(qrs.expiresAt))).map(billOf);
}

/** A website's buyers often leave theirs unpaid. */
const MOST_UNPAID_CHARGES = 2000;

async function requireFewUnpaid(tx: Tx, storeId: string, isCharge: boolean): Promise<void> {
  const max = isCharge ? MOST_UNPAID_CHARGES : QR_LIMITS.unpaid;
  const unpaid = and(
    eq(qrs.storeId, storeId),
    gt(qrs.expiresAt, tx.now()),
    isNull(qrs.deletedAt),
    isNull(qrs.paidAt),
    (isCharge ? isNotNull : isNull)(qrs.chargeId),
  );
  if ((await tx.$count(qrs, unpaid)) >= max) throw posErrors.refusal('too_many_qrs', { max });
}

type BillTerms = { amountSatang: number } & Partial<
  Pick<Qr, 'note' | 'shiftId' | 'chargeId' | 'online'>
>;

/** The store hears now of whatever would turn the customer away. */
export async function issueBill(
  tx: Tx,
  store: Store,
  { amountSatang, note = '', shiftId, chargeId, online }: BillTerms,
): Promise<Bill> {
  await (online && sellsOnline(store) ? requireReady : requireSelling)(tx, store);
  await requireRoom(tx, store, amountSatang);
  await requireFewUnpaid(tx, store.id, Boolean(chargeId));

  const minutes = Math.max(1, await readSetting(tx, posSettings.billMinutes));
  const expiresAt = addMs(tx.now(), minutes * MINUTE_MS);
  return billOf(
    await issue(tx, store, { amountSatang, note, expiresAt, shiftId, chargeId, online }),
  );
}

/** With a shift, only one of its own. */
export async function withdrawQr(
  tx: Tx,
  store: Store,
  code: string,
  shiftId?: number,
): Promise<void> {
  const qr = await requireQr(tx, code);
  if (qr.storeId !== store.id || (shiftId && qr.shiftId !== shiftId))
    throw posErrors.refusal('qr_unreadable');
  if (qr.paidAt) throw posErrors.refusal('qr_used');
  if (qr.deletedAt) return;
  await tx.update(qrs).set({ deletedAt: tx.now() }).where(eq(qrs.code, code));
  await announceCharge(tx, store, qr.chargeId, 'charge.cancelled');
  await updateStore(tx, store);
}
