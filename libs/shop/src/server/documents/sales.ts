import type { Queryable } from '@krapao/db';
import type { CallOutput } from '@krapao/protocol';
import { bangkokMonth, startOfBangkokMonth } from '@krapao/thai';
import { and, gte, lt, sql } from 'drizzle-orm';
import type { getSales } from '../../contract/staff-orders';
import { documents } from '../schema';

export function salesByDay(db: Queryable, month: string): Promise<CallOutput<typeof getSales>> {
  const start = startOfBangkokMonth(month);
  const end = startOfBangkokMonth(bangkokMonth(start, 1));
  const day = sql<string>`to_char(issued_at at time zone 'Asia/Bangkok', 'YYYY-MM-DD')`;
  return db
    .select({
      day,
      orders: sql`count(*) filter (where kind = 'invoice')`.mapWith(Number),
      salesSatang: sql`coalesce(sum(total_satang) filter (where kind = 'invoice'), 0)`.mapWith(
        Number,
      ),
      refundsSatang: sql`coalesce(sum(total_satang) filter (where kind <> 'invoice'), 0)`.mapWith(
        Number,
      ),
      vatSatang: sql`sum(case kind when 'invoice' then vat_satang else -vat_satang end)`.mapWith(
        Number,
      ),
    })
    .from(documents)
    .where(and(gte(documents.issuedAt, start), lt(documents.issuedAt, end)))
    .groupBy(day)
    .orderBy(day);
}
