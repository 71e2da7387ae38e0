import { sumOrZero, type Queryable } from '@krapao/db';
import { entriesView, journalsView } from '@krapao/ledger';
import { addMs, bangkokDay, startOfBangkokDay } from '@krapao/thai';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Entry } from '../../contract';
import { bonuses } from '../schema';
import { t } from '../texts';

/** A bonus on someone else's purchase. One by one, these would tell when a friend paid and how much. */
export const isOnOthers = sql<boolean>`(case when ${journalsView.source} like 'bonus:%' then exists (
  select from ${bonuses} where ${bonuses.id} = substr(${journalsView.source}, 7)::bigint
     and ${bonuses.receiver} <> 'buyer') else false end)`;

const FROM_OTHERS = { name: t('dailyBonuses') };

export interface DailyBonus {
  /** The start of its day, and a millisecond later for what was taken back, so that each has its own place. */
  at: Date;
  amount: number;
}

/** Of the entries that `matching` selects, newest first. */
export async function dailyBonuses(
  db: Queryable,
  matching: SQL | undefined,
): Promise<DailyBonus[]> {
  const day = sql<string>`to_char(${entriesView.at} at time zone 'Asia/Bangkok', 'YYYY-MM-DD')`;
  const rows = await db
    .select({ day, amount: sumOrZero(entriesView.amount) })
    .from(entriesView)
    .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
    .where(and(matching, isOnOthers))
    .groupBy(day, sql`sign(${entriesView.amount})`);
  return rows
    .map((row) => ({
      at: addMs(startOfBangkokDay(row.day), Number(row.amount < 0)),
      amount: row.amount,
    }))
    .sort((a, b) => b.at.getTime() - a.at.getTime());
}

export function entryOfDay({ at, amount }: DailyBonus): Entry {
  const cameIn = amount > 0;
  return {
    id: `day-${bangkokDay(at)}-${cameIn ? 'in' : 'out'}`,
    at: at.toISOString(),
    type: cameIn ? 'bonus' : 'taken_back',
    amountHundredths: amount,
    transactionId: null,
    isDayTotal: true,
    [cameIn ? 'from' : 'to']: FROM_OTHERS,
  };
}
