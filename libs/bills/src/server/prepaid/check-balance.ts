import type { Db } from '@krapao/db';
import { defineJob } from '@krapao/jobs';
import { readSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { alertFinance } from '../alerts';
import { balanceChecks } from '../schema';
import { lowBalance } from '../settings';
import type { Supplier } from '../supplier/supplier';
import { type Prepaid, readPrepaid, spendableSatang } from './account';

export const checkBalanceJob = defineJob<Record<string, never>>('bills.check-balance-now');

const SUBJECT = 'supplier:balance';

/** Orders go on while the supplier is asked, so its figure may lie anywhere between our two readings. */
function unexplained(theirsSatang: number, readings: Prepaid[]): number {
  const most = Math.max(...readings.map(({ oursSatang }) => oursSatang));
  const least = Math.min(
    ...readings.map(({ oursSatang, pendingSatang }) => oursSatang - pendingSatang),
  );
  return theirsSatang - Math.min(most, Math.max(least, theirsSatang));
}

/** Reconciles the prepaid account with the supplier's balance. Gives false without an answer. */
export async function checkBalance(db: Db, supplier: Supplier): Promise<boolean> {
  if (!supplier.url) return false;
  const before = await readPrepaid(db);
  const { satang: theirsSatang, code } = await supplier.balance();
  if (theirsSatang === undefined) {
    await db.transaction((tx) => alertFinance(tx, 'unreachable', SUBJECT, { code }));
    return false;
  }
  const differenceSatang = unexplained(theirsSatang, [before, await readPrepaid(db)]);

  await db.transaction(async (tx) => {
    const [last] = await tx.select().from(balanceChecks);
    const check = { theirsSatang, differenceSatang, at: tx.now() };
    await tx
      .insert(balanceChecks)
      .values(check)
      .onConflictDoUpdate({ target: balanceChecks.id, set: check });
    // Once may be an order that began and failed while we asked.
    if (differenceSatang !== 0 && last && last.differenceSatang !== 0)
      await alertFinance(tx, 'difference', SUBJECT, { amount: formatBaht(differenceSatang) });
    const left = await spendableSatang(tx, supplier);
    if (left <= (await readSetting(tx, lowBalance)))
      await alertFinance(tx, 'lowBalance', SUBJECT, { amount: formatBaht(Math.max(0, left)) });
  });
  return true;
}
