import { onlyRow, sumOrZero, type Queryable } from '@krapao/db';
import type { CallOutput } from '@krapao/protocol';
import {
  addMs,
  bangkokDay,
  bangkokMonth,
  DAY_MS,
  startOfBangkokDay,
  startOfBangkokMonth,
} from '@krapao/thai';
import { and, eq, gte, lt, sql } from 'drizzle-orm';
import type { getSalesChart, Sale, StoreSummary } from '../../contract';
import { sales } from './schema';

type Chart = CallOutput<typeof getSalesChart>;

/** A transaction that began before midnight may see sales from after it. */
const endOfToday = (db: Queryable): Date => addMs(startOfBangkokDay(db.now()), DAY_MS);

/** What counts against the daily limit: today's sales, less what was refunded of those. */
export async function soldToday(db: Queryable, storeId: string): Promise<number> {
  const satang = sumOrZero(sql`${sales.amountSatang} - ${sales.refundedSatang}`);
  const today = and(
    eq(sales.storeId, storeId),
    gte(sales.at, startOfBangkokDay(db.now())),
    lt(sales.at, endOfToday(db)),
  );
  return onlyRow(await db.select({ satang }).from(sales).where(today)).satang;
}

interface Takings {
  day: string;
  source: Sale['source'];
  sold: number;
  refunded: number;
}

// A sale is its whole bill, since the store is also paid its coupon. A refund takes its share of that
// coupon, and counts on the day on which it was made, as it does on the owner's card.
const TAKINGS = `
  select to_char(at at time zone interval '+07:00', 'YYYY-MM-DD') as day, source,
         sum(sold)::bigint as sold, sum(refunded)::bigint as refunded
    from (select s.at, s.source, s.amount_satang + p.subsidy_satang as sold, 0 as refunded
            from pos.sales s join payments.payments_view p on p.id = s.payment_id
           where s.store_id = $1
          union all
          select at, source, 0, back + div(coupon * (kept + back), paid) - div(coupon * kept, paid)
            from (select r.at, s.source, r.amount_satang as back, s.amount_satang as paid,
                         p.subsidy_satang::numeric as coupon,
                         s.amount_satang - sum(r.amount_satang) over (partition by s.payment_id order by r.id) as kept
                    from pos.sales s
                    join payments.refunds_view r on r.payment_id = s.payment_id
                    join payments.payments_view p on p.id = s.payment_id
                   where s.store_id = $1 and s.refunded_satang > 0) refunds) moved
   where at >= $2 and at < $3 group by 1, 2`;

const takingsSince = (db: Queryable, storeId: string, month: string): Promise<Takings[]> =>
  db.query<Takings>(TAKINGS, [storeId, startOfBangkokMonth(month), endOfToday(db)]);

/** `period` is a day, a month or a year. */
const within = (takings: Takings[], period: string): Takings[] =>
  takings.filter(({ day }) => day.startsWith(period));

const netOf = (takings: Takings[]): number =>
  takings.reduce((sum, { sold, refunded }) => sum + sold - refunded, 0);

export async function totalsOf(
  db: Queryable,
  storeId: string,
): Promise<Pick<StoreSummary, 'totals' | 'refundedTodaySatang'>> {
  const day = bangkokDay(db.now());
  const year = await takingsSince(db, storeId, `${day.slice(0, 4)}-01`);
  const today = within(year, day);
  return {
    totals: {
      daySatang: netOf(today),
      monthSatang: netOf(within(year, bangkokMonth(day))),
      yearSatang: netOf(year),
    },
    refundedTodaySatang: today.reduce((sum, { refunded }) => sum + refunded, 0),
  };
}

export async function chartOf(db: Queryable, storeId: string): Promise<Chart> {
  const now = db.now();
  const takings = await takingsSince(db, storeId, bangkokMonth(now, -5));

  function barOf(period: string): Chart['days'][number] {
    const by = (source: Sale['source']): number =>
      netOf(within(takings, period).filter((row) => row.source === source));
    return { period, cardSatang: by('card'), pointsSatang: by('points') };
  }
  return {
    days: [6, 5, 4, 3, 2, 1, 0].map((ago) => barOf(bangkokDay(addMs(now, -ago * DAY_MS)))),
    months: [5, 4, 3, 2, 1, 0].map((ago) => barOf(bangkokMonth(now, -ago))),
  };
}
