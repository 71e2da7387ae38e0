import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { defineSetting, readSetting } from '@krapao/settings';
import { bangkokDay } from '@krapao/thai';
import { lte, sql } from 'drizzle-orm';
import { spending } from '../schema';
import { t } from '../texts';

export const dailyBudget = defineSetting({
  key: 'staff.dailyBudget',
  kind: 'hundredths',
  label: t('settings.dailyBudget'),
  initial: 200_000,
  range: [0, 5_000_000],
});

/** For routine work. Where this gives false it has taken nothing, and a second person must approve. */
export async function spendBudget(
  tx: Tx,
  { staffId }: StaffCaller,
  satang: number,
): Promise<boolean> {
  const budget = await readSetting(tx, dailyBudget);
  if (satang > budget) return false;
  const total = sql`${spending.satang} + ${satang}`;
  const spent = await tx
    .insert(spending)
    .values({ staffId, day: bangkokDay(tx.now()), satang })
    .onConflictDoUpdate({
      target: [spending.staffId, spending.day],
      set: { satang: total },
      setWhere: lte(total, budget),
    })
    .returning();
  return spent.length > 0;
}
