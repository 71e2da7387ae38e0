import type { Extension, Queryable, Tx } from '@krapao/db';
import { CONSOLE_PAGE, cursorParts, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { accountText } from '@krapao/ledger';
import type { Page, ParsedInput } from '@krapao/protocol';
import { addQueue } from '@krapao/staff/server';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { BankException } from '../../contract';
import type { explainException } from '../../contract/bank';
import { daysBetween } from '../days';
import { t } from '../texts';
import { isUnmatched, readCovered, readTransitDays } from './items';
import { LINE_PURPOSE } from './match';
import { bankItems, bankLines, statements } from './schema';

function afterCursor(day: PgColumn, id: PgColumn, cursor: string | undefined): SQL | undefined {
  if (!cursor) return undefined;
  const [days, last] = cursorParts(cursor, /^(\d{1,5}) (\d{1,15})$/);
  return sql`(${day}, ${id}) > (date '1970-01-01' + ${days}::int, ${last}::bigint)`;
}

const pageOfExceptions = (rows: BankException[]): Page<BankException> =>
  toPage(rows, CONSOLE_PAGE, ({ day, id }) => `${daysBetween('1970-01-01', day)} ${id}`);

export async function onlyAtTheBank(
  db: Queryable,
  keys: Keys,
  cursor?: string,
): Promise<Page<BankException>> {
  const lines = await db
    .select()
    .from(bankLines)
    .where(and(eq(bankLines.state, 'open'), afterCursor(bankLines.day, bankLines.id, cursor)))
    .orderBy(bankLines.day, bankLines.id)
    .limit(CONSOLE_PAGE + 1);
  return pageOfExceptions(
    lines.map(({ id, day, amountSatang, sealedText }) => {
      const text = keys.decrypt(LINE_PURPOSE, sealedText);
      return {
        id,
        day,
        amountSatang,
        description: { th: text, en: text },
        reference: null,
        overdue: true,
      };
    }),
  );
}

/** What came before the first statement is in its opening balance, and what follows the last cannot be judged. */
const isCovered = sql`${bankItems.day} between (select min(first_day) from ${statements}) and (select max(last_day) from ${statements})`;

export async function onlyInTheBooks(db: Queryable, cursor?: string): Promise<Page<BankException>> {
  const lastDay = (await readCovered(db))?.to ?? '';
  const transitDaysOf = await readTransitDays(db);
  const items = await db
    .select()
    .from(bankItems)
    .where(and(isUnmatched, isCovered, afterCursor(bankItems.day, bankItems.entryId, cursor)))
    .orderBy(bankItems.day, bankItems.entryId)
    .limit(CONSOLE_PAGE + 1);
  return pageOfExceptions(
    items.map(({ entryId: id, day, amountSatang, account, reference }) => ({
      id,
      day,
      amountSatang,
      reference,
      description: accountText(account),
      overdue: daysBetween(day, lastDay) >= transitDaysOf(account),
    })),
  );
}

/** Gives what it ended. The caller has locked the bank. */
export async function explain(
  tx: Tx,
  { side, id, wholeDay }: ParsedInput<typeof explainException>,
): Promise<{ amountSatang: number }[]> {
  if (side === 'bank')
    return tx
      .update(bankLines)
      .set({ state: 'explained' })
      .where(and(eq(bankLines.id, id), eq(bankLines.state, 'open')))
      .returning();
  const [item] = await tx.select().from(bankItems).where(eq(bankItems.entryId, id));
  if (!item) return [];
  const which = wholeDay
    ? and(eq(bankItems.day, item.day), eq(bankItems.account, item.account))
    : eq(bankItems.entryId, id);
  return tx.update(bankItems).set({ explained: true }).where(and(isUnmatched, which)).returning();
}

const queue = { link: '/bank', roles: ['finance'] } as const;
const sinceDay = (day: PgColumn): SQL => sql`${day}::timestamp at time zone 'Asia/Bangkok'`;

export const bankQueues: Extension[] = [
  addQueue({
    ...queue,
    label: t('queues.bank'),
    table: bankLines,
    where: eq(bankLines.state, 'open'),
    since: sinceDay(bankLines.day),
  }),
  addQueue({
    ...queue,
    label: t('queues.books'),
    table: bankItems,
    where: and(isUnmatched, isCovered),
    since: sinceDay(bankItems.day),
  }),
];
