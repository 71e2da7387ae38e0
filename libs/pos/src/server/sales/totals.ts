import { onlyRow, type Queryable } from '@krapao/db';
import type { CallOutput } from '@krapao/protocol';
import {
  addMs,
  bangkokDay,
  bangkokMonth,
  DAY_MS,
  startOfBangkokDay,
  startOfBangkokMonth,
} from '@krapao/thai';
import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import type { getSalesChart, StoreSummary } from '../../contract';
import { sales } from '../schema';

type Chart = CallOutput<typeof getSalesChart>;

/** A refund comes off the day of its sale. */
const net = (only: SQL = sql`true`): SQL<number> =>
  sql`coalesce(sum(${sales.amountSatang} - ${sales.refundedSatang}) filter (where ${only}), 0)`.mapWith(
    Number,
  );

/** Up to the end of today: a transaction that began before midnight may see sales from after it. */
const since = (db: Queryable, storeId: string, start: Date): SQL | undefined =>
  and(
    eq(sales.storeId, storeId),
    gte(sales.at, start),
    lt(sales.at, addMs(startOfBangkokDay(db.now()), DAY_MS)),
  );

export async function soldToday(db: Queryable, storeId: string): Promise<number> {
  const today = since(db, storeId, startOfBangkokDay(db.now()));
  return onlyRow(await db.select({ satang: net() }).from(sales).where(today)).satang;
}

export async function totalsOf(db: Queryable, storeId: string): Promise<StoreSummary['totals']> {
  const month = bangkokMonth(db.now());
  const totals = {
    daySatang: net(gte(sales.at, startOfBangkokDay(db.now()))),
    monthSatang: net(gte(sales.at, startOfBangkokMonth(month))),
    yearSatang: net(),
  };
  const thisYear = since(db, storeId, startOfBangkokMonth(`${month.slice(0, 4)}-01`));
  return onlyRow(await db.select(totals).from(sales).where(thisYear));
}

export async function chartOf(db: Queryable, storeId: string): Promise<Chart> {
  const now = db.now();
  const day = sql<string>`to_char(${sales.at} at time zone interval '+07:00', 'YYYY-MM-DD')`;
  const rows = await db
    .select({ day, card: net(eq(sales.source, 'card')), points: net(eq(sales.source, 'points')) })
    .from(sales)
    .where(since(db, storeId, startOfBangkokMonth(bangkokMonth(now, -5))))
    .groupBy(day);

  function barOf(period: string): Chart['days'][number] {
    const within = rows.filter((row) => row.day.startsWith(period));
    const sum = (source: 'card' | 'points'): number =>
      within.reduce((total, row) => total + row[source], 0);
    return { period, cardSatang: sum('card'), pointsSatang: sum('points') };
  }
  return {
    days: [6, 5, 4, 3, 2, 1, 0].map((ago) => barOf(bangkokDay(addMs(now, -ago * DAY_MS)))),
    months: [5, 4, 3, 2, 1, 0].map((ago) => barOf(bangkokMonth(now, -ago))),
  };
}
