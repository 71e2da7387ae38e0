import type { Db, Tx } from '@krapao/db';
import { notifyMember, requireMember } from '@krapao/member/server';
import { absoluteLink } from '@krapao/protocol';
import { addMs, bangkokDay, bangkokMonth, DAY_MS, startOfBangkokMonth } from '@krapao/thai';
import { and, eq, gt, lte, ne } from 'drizzle-orm';
import { findOnOffer } from '../catalogue/billers';
import { notice } from '../notices';
import { orders, savedBills } from '../schema';

const BATCH = 200;
/** One who paid this lately has paid the bill that the reminder is about. */
const PAID_WITHIN_DAYS = 14;

/** The first Bangkok day after `now` that is this day of a month, or the last of a shorter one. */
export function nextReminder(dayOfMonth: number, now: Date): string {
  function inMonth(later: number): string {
    const last = bangkokDay(addMs(startOfBangkokMonth(bangkokMonth(now, later + 1)), -1));
    const wanted = `${bangkokMonth(now, later)}-${String(dayOfMonth).padStart(2, '0')}`;
    return wanted < last ? wanted : last;
  }
  return inMonth(0) > bangkokDay(now) ? inMonth(0) : inMonth(1);
}

async function remind(
  tx: Tx,
  publicUrl: string,
  saved: typeof savedBills.$inferSelect,
): Promise<void> {
  const { id, memberId, billerId, account, remindDay } = saved;
  const remindOn = remindDay === null ? null : nextReminder(remindDay, tx.now());
  await tx.update(savedBills).set({ remindOn }).where(eq(savedBills.id, id));

  const paidLately = and(
    eq(orders.account, account),
    eq(orders.billerId, billerId),
    eq(orders.memberId, memberId),
    ne(orders.status, 'fail'),
    gt(orders.createdAt, addMs(tx.now(), -PAID_WITHIN_DAYS * DAY_MS)),
  );
  const biller = await findOnOffer(tx, 'bill', billerId);
  const member = await requireMember(tx, memberId);
  if (!biller || member.status !== 'active' || (await tx.$count(orders, paidLately)) > 0) return;
  const link = absoluteLink(publicUrl, `/bills?saved=${id}`);
  await notifyMember(
    tx,
    member,
    notice(
      'reminder',
      { name: saved.name, biller: biller.product.name, link },
      { link: `/bills?saved=${id}` },
    ),
  );
}

/** Each is moved on in the transaction that tells its member, so a repeated or late run tells once. */
export async function sendReminders(db: Db, publicUrl: string): Promise<void> {
  for (let taken = BATCH; taken === BATCH;) {
    taken = await db.transaction(async (tx) => {
      const due = await tx
        .select()
        .from(savedBills)
        .where(lte(savedBills.remindOn, bangkokDay(tx.now())))
        .limit(BATCH)
        .for('no key update', { skipLocked: true });
      for (const saved of due) await remind(tx, publicUrl, saved);
      return due.length;
    });
  }
}
