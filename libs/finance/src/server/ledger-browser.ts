import type { Queryable } from '@krapao/db';
import {
  beforeCursor,
  CONSOLE_PAGE,
  cursorParts,
  handle,
  type Handler,
  toPage,
} from '@krapao/http';
import {
  accountsView,
  accountText,
  entriesView,
  journalsView,
  readAccount,
  reasonText,
} from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { joinTexts } from '@krapao/texts';
import { cleanTyped } from '@krapao/thai';
import { and, desc, eq, getViewSelectedFields, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { listLedgerAccounts, listLedgerEntries } from '../contract';
/** A port: the id of the member who holds a card number, if anyone does. */
export type HolderOfCard = (db: Queryable, cardNo: string) => Promise<string | undefined>;

type Account = Pick<typeof accountsView.$inferSelect, 'ownerId' | 'name'>;

const labelOf = ({ ownerId, name }: Account): string => (ownerId ? `${ownerId} ${name}` : name);
const textOf = ({ ownerId, name }: Account): Localized =>
  joinTexts([...(ownerId ? [ownerId] : []), accountText(name)], ' ');

/** What a search means: a member, by id or card number, or else a journal, by its reference. */
async function resolve(
  db: Queryable,
  search: string,
  holderOfCard?: HolderOfCard,
): Promise<{ accounts: SQL; entries?: SQL }> {
  const key = cleanTyped(search).replace(/[ -]/g, '').toUpperCase();
  if (!key) return { accounts: isNull(accountsView.ownerId) };

  const [journal] = await db.select().from(journalsView).where(eq(journalsView.reference, key));
  if (journal) {
    const own = eq(entriesView.journalId, journal.id);
    const touched = db.select({ id: entriesView.accountId }).from(entriesView).where(own);
    return { accounts: inArray(accountsView.id, touched), entries: own };
  }
  const owned = eq(accountsView.ownerId, (await holderOfCard?.(db, key)) ?? key);
  return { accounts: owned, entries: owned };
}

/** One account's entries are indexed by time. */
function beforeEntry(cursor: string | undefined): SQL | undefined {
  if (!cursor) return undefined;
  const [id] = cursorParts(cursor, /^(\d{1,15})$/);
  const last = sql`(select e.at, e.id from ledger.entries_view e where e.id = ${id}::bigint)`;
  return sql`(${entriesView.at}, ${entriesView.id}) < ${last}`;
}

export function ledgerCalls(holderOfCard?: HolderOfCard): Handler[] {
  return [
    handle(listLedgerAccounts, async ({ db, input }) => {
      const found = await db
        .select({ id: accountsView.id })
        .from(accountsView)
        .where((await resolve(db, input.search, holderOfCard)).accounts)
        .orderBy(accountsView.asset, accountsView.name);
      const accounts = await Promise.all(found.map(({ id }) => readAccount(db, id)));
      return accounts.map((account) => ({ ...account, nameText: accountText(account.name) }));
    }),

    handle(listLedgerEntries, async ({ db, input: { search, accountId, cursor } }) => {
      const scope = accountId
        ? eq(entriesView.accountId, accountId)
        : (await resolve(db, search, holderOfCard)).entries;
      const others = db.select().from(accountsView).as('others');
      const rows = await db
        .select({
          entry: getViewSelectedFields(entriesView),
          reference: journalsView.reference,
          source: journalsView.source,
          asset: accountsView.asset,
          own: { ownerId: accountsView.ownerId, name: accountsView.name },
          other: { ownerId: others.ownerId, name: others.name },
        })
        .from(entriesView)
        .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
        .innerJoin(accountsView, eq(accountsView.id, entriesView.accountId))
        .innerJoin(others, eq(others.id, entriesView.otherAccountId))
        .where(and(scope, accountId ? beforeEntry(cursor) : beforeCursor(entriesView.id, cursor)))
        .orderBy(...(accountId ? [desc(entriesView.at)] : []), desc(entriesView.id))
        .limit(CONSOLE_PAGE + 1);
      const items = rows.map(({ entry, own, other, ...row }) => ({
        ...entry,
        ...row,
        at: entry.at.toISOString(),
        reasonText: reasonText(entry.reason),
        account: labelOf(own),
        accountText: textOf(own),
        otherAccount: labelOf(other),
        otherAccountText: textOf(other),
      }));
      return toPage(items, CONSOLE_PAGE, ({ id }) => id);
    }),
  ];
}
