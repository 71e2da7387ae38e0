import { onlyRow, type Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { entriesView } from '@krapao/ledger';
import { bangkokDay } from '@krapao/thai';
import { lte, max } from 'drizzle-orm';
import type { StatementRow } from './bank/columns';
import { saveStatement } from './bank/import-statement';
import { bankItems } from './bank/schema';
import { statementOf } from './bank/statement-lines';
import { writeUpSome } from './books/write-up';
import type { Context } from './context';
import { issueSome } from './tax/issue-some';

// The operator's own money, with which the float began and the bill supplier was prepaid.
const CAPITAL_SATANG = 120_000_000;

const lastEntry = async (tx: Tx): Promise<number> =>
  onlyRow(await tx.select({ id: max(entriesView.id) }).from(entriesView)).id ?? 0;

/** The sandbox's bank has everything, and some interest that waits to be explained. */
async function importDemoStatement(tx: Tx, keys: Keys): Promise<void> {
  const today = bangkokDay(tx.now());
  const items = await tx
    .select()
    .from(bankItems)
    .where(lte(bankItems.day, today))
    .orderBy(bankItems.day, bankItems.entryId);
  let balance = CAPITAL_SATANG;
  const rows = [
    ...items.map(({ day, amountSatang, reference }) => ({
      day,
      amount: amountSatang,
      description: `Sandbox ${reference}`,
    })),
    { day: today, amount: 4_218, description: 'Sandbox ดอกเบี้ย' },
  ].map((line, index) => ({ ...line, row: index + 1, balance: (balance += line.amount) }));
  const statement = statementOf(rows as StatementRow[]);
  await saveStatement(tx, keys, statement, statement.lines, 'demo');
}

/** History is one transaction, so every entry has settled. */
export const booksDemo = (context: Context): DemoStep => ({
  id: 'books',
  daysAgo: 1,
  time: '23:58',
  async run(tx) {
    for (const some of [issueSome, writeUpSome]) {
      const last = await lastEntry(tx);
      for (let more = true; more;) more = await some(tx, context, last);
    }
    await importDemoStatement(tx, context.keys);
  },
});
