import { lockName, type Queryable, type Tx } from '@krapao/db';
import { accountsWithRole } from '@krapao/ledger';
import { readSettings } from '@krapao/settings';
import { desc, sql } from 'drizzle-orm';
import type { DayRange } from '../../contract/fields';
import { BOOK_DAY, type Stretch } from '../books/moves';
import { bankSettings } from '../settings';
import { bankItems, statements } from './schema';

export const bankAccounts = (): string[] => accountsWithRole('bank', 'acquirer', 'payouts');

/** Those whose money passes through a provider, which takes days and a fee. */
export const providerAccounts = (): string[] => accountsWithRole('acquirer', 'payouts');

const ADD_ITEMS = `
  insert into finance.bank_items (entry_id, day, account, amount_satang, reference, source)
  select e.id, ${BOOK_DAY}, a.name, -e.amount, j.reference, j.source
    from ledger.entries_view e
    join ledger.accounts_view a on a.id = e.account_id
    join ledger.journals_view j on j.id = e.journal_id
   where e.id > $1 and e.id <= $2 and a.owner_id is null and a.asset = 'baht' and a.name = any($3)`;

export async function addBankItems(tx: Tx, { after, through }: Stretch): Promise<void> {
  await tx.query(ADD_ITEMS, [after, through, bankAccounts()]);
}

export const isUnmatched = sql`${bankItems.lineId} is null and not ${bankItems.explained}`;

/** How many days an account's money may take to show at the bank. */
export async function readTransitDays(db: Queryable): Promise<(account: string) => number> {
  const { directDays, providerDays } = await readSettings(db, bankSettings);
  const slow = providerAccounts();
  return (account) => (slow.includes(account) ? providerDays : directDays);
}

/** The days that the statements span, and the bank's balance before them. */
export async function readCovered(
  db: Queryable,
): Promise<(DayRange & { openingSatang: number }) | undefined> {
  const [first] = await db
    .select()
    .from(statements)
    .orderBy(statements.firstDay, statements.id)
    .limit(1);
  const [last] = await db.select().from(statements).orderBy(desc(statements.lastDay)).limit(1);
  return (
    first && last && { from: first.firstDay, to: last.lastDay, openingSatang: first.openingSatang }
  );
}

/** Imports, matching and explaining go one at a time. */
export async function lockBank(tx: Tx): Promise<void> {
  await lockName(tx, 'finance bank');
}
