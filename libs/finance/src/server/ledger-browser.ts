import type { Queryable } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, toPage, type Handler } from '@krapao/http';
import { readAccount } from '@krapao/ledger';
import { accounts, entries, journals } from '@krapao/ledger/schema';
import { cleanTyped } from '@krapao/thai';
import { and, desc, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { listLedgerAccounts, listLedgerEntries } from '../contract';
/** A port: the id of the member who holds a card number, if anyone does. */
export type HolderOfCard = (db: Queryable, cardNo: string) => Promise<string | undefined>;

type Account = typeof accounts.$inferSelect;

const others = alias(accounts, 'others');
const labelOf = ({ ownerId, name }: Account): string => (ownerId ? `${ownerId} ${name}` : name);

/** What a search means: a member, by id or card number, or else a journal, by its reference. */
async function resolve(
  db: Queryable,
  search: string,
  holderOfCard?: HolderOfCard,
): Promise<{ accounts: SQL; entries?: SQL }> {
  const key = cleanTyped(search).replace(/[ -]/g, '').toUpperCase();
  if (!key) return { accounts: isNull(accounts.ownerId) };

  const [journal] = await db.select().from(journals).where(eq(journals.reference, key));
  if (journal) {
    const own = eq(entries.journalId, journal.id);
    const touched = db.select({ id: entries.accountId }).from(entries).where(own);
    return { accounts: inArray(accounts.id, touched), entries: own };
  }
  const owned = eq(accounts.ownerId, (await holderOfCard?.(db, key)) ?? key);
  return { accounts: owned, entries: owned };
}

export function ledgerCalls(holderOfCard?: HolderOfCard): Handler[] {
  return [
    handle(listLedgerAccounts, async ({ db, input }) => {
      const found = await db
        .select({ id: accounts.id })
        .from(accounts)
        .where((await resolve(db, input.search, holderOfCard)).accounts)
        .orderBy(accounts.asset, accounts.name);
      return Promise.all(found.map(({ id }) => readAccount(db, id)));
    }),

    handle(listLedgerEntries, async ({ db, input: { search, accountId, cursor } }) => {
      const scope = accountId
        ? eq(entries.accountId, accountId)
        : (await resolve(db, search, holderOfCard)).entries;
      const rows = await db
        .select({ entry: entries, journal: journals, own: accounts, other: others })
        .from(entries)
        .innerJoin(journals, eq(journals.id, entries.journalId))
        .innerJoin(accounts, eq(accounts.id, entries.accountId))
        .innerJoin(others, eq(others.id, entries.otherAccountId))
        .where(and(scope, beforeCursor(entries.id, cursor)))
        .orderBy(desc(entries.id))
        .limit(CONSOLE_PAGE + 1);
      const items = rows.map(({ entry, journal: { reference, source }, own, other }) => ({
        ...entry,
        reference,
        source,
        at: entry.at.toISOString(),
        asset: own.asset,
        account: labelOf(own),
        otherAccount: labelOf(other),
      }));
      return toPage(items, CONSOLE_PAGE, ({ id }) => id);
    }),
  ];
}
