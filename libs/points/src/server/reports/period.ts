import { bangkokMonth, startOfBangkokMonth } from '@krapao/thai';
import { and, gte, lt, sql, type Column, type SQL } from 'drizzle-orm';
import type { MonthlyAmounts, Period } from '../../contract';

/** The first and last month, counted from this one. */
const MONTHS: Record<Period, [number, number]> = {
  month: [0, 0],
  last_month: [-1, -1],
  '3_months': [-2, 0],
  '12_months': [-11, 0],
};

export function within(column: Column, period: Period | undefined, now: Date): SQL | undefined {
  if (!period) return undefined;
  const [first, last] = MONTHS[period];
  const start = (later: number): Date => startOfBangkokMonth(bangkokMonth(now, later));
  return and(gte(column, start(first)), lt(column, start(last + 1)));
}

/** The same for a month that is written `YYYY-MM`. */
export function hasMonth(period: Period | undefined, month: string, now: Date): boolean {
  if (!period) return true;
  const [first, last] = MONTHS[period];
  return month >= bangkokMonth(now, first) && month <= bangkokMonth(now, last);
}

export const monthOf = (column: Column): SQL<string> =>
  sql<string>`to_char(${column} at time zone 'Asia/Bangkok', 'YYYY-MM')`;

/** Every month of a period. Over all time, from the first with an amount, and six at least. */
export function byMonth(
  rows: MonthlyAmounts,
  period: Period | undefined,
  now: Date,
): MonthlyAmounts {
  const [first, last] = period ? MONTHS[period] : [-5, 0];
  const months: MonthlyAmounts = [];
  for (let later = last; ; later--) {
    const month = bangkokMonth(now, later);
    if (later < first && !rows.some((row) => row.month <= month)) return months;
    const ofMonth = rows.filter((row) => row.month === month);
    months.unshift({ month, amount: ofMonth.reduce((sum, { amount }) => sum + amount, 0) });
  }
}
