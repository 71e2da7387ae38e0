import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { allowStorage } from '@krapao/media/server';
import { readSetting } from '@krapao/settings';
import {
  addMs,
  bangkokDay,
  bangkokMonth,
  DAY_MS,
  startOfBangkokDay,
  startOfBangkokMonth,
} from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import { plans } from '../schema';
import { creditSettings } from '../settings';

export type Plan = typeof plans.$inferSelect;

/** Null for a member who is not on Pro. It is also the port of `ai-tools`. */
export async function proUntil(db: Queryable, memberId: string): Promise<Date | null> {
  const [plan] = await db
    .select()
    .from(plans)
    .where(and(eq(plans.memberId, memberId), gt(plans.proUntil, db.now())));
  return plan?.proUntil ?? null;
}

/** Another month can be bought in a plan's last week. */
export const buyFromOf = (until: Date): Date => startOfBangkokDay(addMs(until, -7 * DAY_MS));

/** Before any ledger account. */
export async function lockPlan(tx: Tx, memberId: string): Promise<Plan> {
  await tx.insert(plans).values({ memberId }).onConflictDoNothing();
  return onlyRow(
    await tx.select().from(plans).where(eq(plans.memberId, memberId)).for('no key update'),
  );
}

/** The same day and time in Bangkok, or the month's last day where it has no such day. */
export function monthsAfter(start: Date, months: number): Date {
  const lastDay = addMs(startOfBangkokMonth(bangkokMonth(start, months + 1)), -DAY_MS);
  const day = Math.min(Number(bangkokDay(start).slice(8)), Number(bangkokDay(lastDay).slice(8)));
  const timeOfDay = start.getTime() - startOfBangkokDay(start).getTime();
  return addMs(startOfBangkokMonth(bangkokMonth(start, months)), (day - 1) * DAY_MS + timeOfDay);
}

/** The caller has locked the plan. */
export async function extendPlan(tx: Tx, memberId: string, months: number): Promise<Date> {
  const until = monthsAfter((await proUntil(tx, memberId)) ?? tx.now(), months);
  await tx.update(plans).set({ proUntil: until }).where(eq(plans.memberId, memberId));
  await allowStorage(tx, memberId, {
    mb: await readSetting(tx, creditSettings.proStorageMb),
    until,
  });
  return until;
}
