import type { Db, Queryable, Tx } from '@krapao/db';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, gt, isNull, lt, type SQL } from 'drizzle-orm';
import type { OnShift } from '../../contract/counter';
import { posErrors } from '../../contract/errors';
import type { Clerk } from '../clerk';
import { qrs } from '../qrs/schema';
import { type ShiftRow, shifts, type Store } from '../schema';
import { lockStore, requireStore } from '../stores/rows';
import { roleAt } from '../team/posts';

const LONGEST_SHIFT_MS = DAY_MS;
const isOpen = isNull(shifts.closedAt);

export interface Duty {
  store: Store;
  shift: ShiftRow;
  role: OnShift['role'];
  clerk: Clerk;
}

export async function findOpenShift(
  db: Queryable,
  memberId: string,
): Promise<ShiftRow | undefined> {
  const [shift] = await db
    .select()
    .from(shifts)
    .where(and(eq(shifts.memberId, memberId), isOpen));
  return shift;
}

export async function findDuty(db: Queryable, memberId: string): Promise<Duty | undefined> {
  const shift = await findOpenShift(db, memberId);
  if (!shift) return undefined;
  const store = await requireStore(db, { storeId: shift.storeId });
  const role = await roleAt(db, store, memberId);
  return role && { store, shift, role, clerk: { memberId, shiftId: shift.id } };
}

export async function requireDuty(db: Queryable, memberId: string): Promise<Duty> {
  const duty = await findDuty(db, memberId);
  if (!duty) throw posErrors.refusal('no_shift');
  return duty;
}

/** Reads it again under the store's lock, which a removal takes too. */
export async function lockDuty(tx: Tx, memberId: string): Promise<Duty> {
  const shift = await findOpenShift(tx, memberId);
  if (shift) await lockStore(tx, { storeId: shift.storeId });
  const duty = await requireDuty(tx, memberId);
  if (duty.shift.id !== shift?.id) throw posErrors.refusal('no_shift');
  return duty;
}

export async function startShift(tx: Tx, storeId: string, memberId: string): Promise<void> {
  const store = await lockStore(tx, { storeId });
  if (!(await roleAt(tx, store, memberId))) throw posErrors.refusal('store_not_found');
  if (store.shutAt) throw posErrors.refusal('store_shut');
  await tx.insert(shifts).values({ storeId, memberId, openedAt: tx.now() }).onConflictDoNothing();
  if ((await findOpenShift(tx, memberId))?.storeId !== store.id)
    throw posErrors.refusal('other_shift_open');
}

/** With their store locked. Their unpaid QRs go too, so that no sale joins a shift that has closed. */
export async function closeShifts(tx: Tx, which: SQL | undefined): Promise<ShiftRow[]> {
  const closed = await tx
    .update(shifts)
    .set({ closedAt: tx.now() })
    .where(and(which, isOpen))
    .returning();
  for (const { id, storeId, openedAt } of closed) {
    const unpaid = and(eq(qrs.storeId, storeId), gt(qrs.expiresAt, openedAt), isNull(qrs.paidAt));
    await tx
      .update(qrs)
      .set({ deletedAt: tx.now() })
      .where(and(unpaid, eq(qrs.shiftId, id)));
  }
  return closed;
}

export async function closeForgottenShifts(db: Db): Promise<void> {
  const forgotten = and(isOpen, lt(shifts.openedAt, addMs(db.now(), -LONGEST_SHIFT_MS)));
  for (const { id, storeId } of await db.select().from(shifts).where(forgotten)) {
    await db.transaction(async (tx) => {
      await lockStore(tx, { storeId });
      await closeShifts(tx, eq(shifts.id, id));
    });
  }
}
