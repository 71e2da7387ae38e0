import type { Queryable } from '@krapao/db';
import { bangkokMonth } from '@krapao/thai';
import type { MonthTotals } from '../../contract';
import type { Card } from '../card/find-card';

// By journal, as a statement's lines are: a fee that comes off a sale is not money out.
const TOTALS = `
  select to_char(at at time zone 'Asia/Bangkok', 'YYYY-MM') as month,
         sum(greatest(net, 0))::bigint as "inSatang", sum(greatest(-net, 0))::bigint as "outSatang"
    from (select min(at) as at, sum(amount) as net from ledger.entries_view
           where account_id = $1 group by journal_id) journals
   group by 1`;

export async function monthlyTotals(db: Queryable, card: Card): Promise<MonthTotals[]> {
  const active = await db.query<Pick<MonthTotals, 'month' | 'inSatang' | 'outSatang'>>(TOTALS, [
    card.accountId,
  ]);
  const first = bangkokMonth(card.openedAt);
  const last = bangkokMonth(db.now());
  const months: MonthTotals[] = [];
  for (let month = first; month <= last; month = bangkokMonth(`${month}-15`, 1)) {
    const { inSatang = 0, outSatang = 0 } = active.find((row) => row.month === month) ?? {};
    const openingSatang = months.at(-1)?.closingSatang ?? 0;
    const closingSatang = openingSatang + inSatang - outSatang;
    months.push({ month, openingSatang, inSatang, outSatang, closingSatang });
  }
  return months;
}
