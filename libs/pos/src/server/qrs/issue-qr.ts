import { randomBytes } from 'node:crypto';
import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { readSetting } from '@krapao/settings';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, desc, eq, gt, isNull } from 'drizzle-orm';
import { posErrors, QR_LIMITS, type Bill } from '../../contract';
import { qrs, type Qr, type Store } from '../schema';
import { posSettings } from '../settings';
import { requireRoom, requireSelling } from '../stores/readiness';
import { updateStore } from '../stores/rows';
import { findStandingQr, requireQr } from './rows';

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

export async function currentBills(db: Queryable, storeId: string): Promise<Bill[]> {
  const current = and(eq(qrs.storeId, storeId), gt(qrs.expiresAt, db.now()), isNull(qrs.deletedAt));
  return (await db.select().from(qrs).where(current).orderBy(desc(qrs.expiresAt))).map(billOf);
}

/** The owner hears now of whatever would turn the customer away. */
export async function issueBill(
  tx: Tx,
  store: Store,
  { amountSatang, note = '' }: { amountSatang: number; note?: string },
): Promise<Bill> {
  await requireSelling(tx, store);
  await requireRoom(tx, store, amountSatang);
  const unpaid = (await currentBills(tx, store.id)).filter(({ paid }) => !paid);
  if (unpaid.length >= QR_LIMITS.unpaid)
    throw posErrors.refusal('too_many_qrs', { max: QR_LIMITS.unpaid });
  const minutes = Math.max(1, await readSetting(tx, posSettings.billMinutes));
  const expiresAt = addMs(tx.now(), minutes * MINUTE_MS);
  return billOf(await issue(tx, store, { amountSatang, note, expiresAt }));
}

export async function withdrawQr(tx: Tx, store: Store, code: string): Promise<void> {
  const qr = await requireQr(tx, code);
  if (qr.storeId !== store.id) throw posErrors.refusal('qr_unreadable');
  if (qr.paidAt) throw posErrors.refusal('qr_used');
  await tx.update(qrs).set({ deletedAt: tx.now() }).where(eq(qrs.code, code));
  await updateStore(tx, store);
}
