import type { Queryable } from '@krapao/db';
import { readMonthTotals } from '@krapao/ledger';
import { bangkokMonth } from '@krapao/thai';
import type { MonthTotals } from '../../contract';
import type { Card } from '../card/find-card';

export async function monthlyTotals(db: Queryable, card: Card): Promise<MonthTotals[]> {
  const active = await readMonthTotals(db, card.accountId);
  const first = bangkokMonth(card.openedAt);
  const last = bangkokMonth(db.now());
  const months: MonthTotals[] = [];
  for (let month = first; month <= last; month = bangkokMonth(`${month}-15`, 1)) {
    const { journalsIn: inSatang = 0, journalsOut: outSatang = 0 } =
      active.find((row) => row.month === month) ?? {};
    const openingSatang = months.at(-1)?.closingSatang ?? 0;
    const closingSatang = openingSatang + inSatang - outSatang;
    months.push({ month, openingSatang, inSatang, outSatang, closingSatang });
  }
  return months;
}
