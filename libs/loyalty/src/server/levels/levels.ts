import { onlyRow, type Queryable } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { readSettings, type Setting } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import type { Level, Standing } from '../../contract/levels';
import { type Context, spendSellers } from '../context';
import { LEVELS, loyaltySettings } from '../settings';
import { standings } from './schema';

export const YEAR_MS = 365 * DAY_MS;

/** Of a payment `p`: what earned bonuses and has not been refunded. Promotional points and coupons are no part of it. */
export const NET_SPEND = '(p.bonus_satang - p.refunded_bonus_satang)';

/** Lowest first. */
export async function readLevels(db: Queryable): Promise<Level[]> {
  const figures: Record<string, Setting<number | Localized>> = { count: loyaltySettings.levels };
  for (const [level, { from, multiplier, benefits }] of LEVELS.entries()) {
    if (from) figures[`from${level}`] = from;
    figures[`multiplier${level}`] = multiplier;
    figures[`benefits${level}`] = benefits;
  }
  const values = await readSettings(db, figures);
  return LEVELS.slice(0, Number(values.count)).map(({ name }, level) => ({
    level,
    name,
    fromSatang: Number(values[`from${level}`] ?? 0),
    multiplier: Number(values[`multiplier${level}`]),
    benefits: values[`benefits${level}`] as Localized,
  }));
}

export const levelEarnedBy = (levels: readonly Level[], satang: number): number =>
  levels.findLastIndex(({ fromSatang }) => fromSatang <= satang);

/** The highest that is left, where staff have since taken levels away. */
export const levelAt = (levels: readonly Level[], level = 0): Level =>
  levels[Math.min(level, levels.length - 1)] as Level;

export async function readSpend(
  db: Queryable,
  context: Context,
  memberId: string,
): Promise<number> {
  const rows = await db.query<{ satang: number }>(
    `select coalesce(sum(${NET_SPEND}), 0)::bigint as satang from payments.payments_view p
     where p.member_id = $1 and p.seller = any($2) and p.settled_at > $3`,
    [memberId, spendSellers(context), addMs(db.now(), -YEAR_MS)],
  );
  return onlyRow(rows).satang;
}

export async function findStanding(
  db: Queryable,
  memberId: string,
): Promise<typeof standings.$inferSelect | undefined> {
  const [standing] = await db.select().from(standings).where(eq(standings.memberId, memberId));
  return standing;
}

export async function readStanding(
  db: Queryable,
  context: Context,
  memberId: string,
): Promise<Standing> {
  const levels = await readLevels(db);
  const spendSatang = await readSpend(db, context, memberId);
  const standing = await findStanding(db, memberId);
  // The stored level follows a payment by a moment, and a screen must not wait for it.
  const { level } = levelAt(
    levels,
    Math.max(standing?.level ?? 0, levelEarnedBy(levels, spendSatang)),
  );
  return { level, levels, spendSatang, reviewAt: standing?.reviewAt.toISOString() ?? null };
}
