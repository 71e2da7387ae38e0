import { compiled, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { and, eq, isNotNull, isNull, type Placeholder, sql, type SQL } from 'drizzle-orm';
import { LedgerRefusal } from './ledger-refusal';
import { accounts, type Asset } from './schema';
import { systemBalance } from './snapshots';
import type { AccountName } from './terms';

type Row = typeof accounts.$inferSelect;

export interface Account extends Row {
  /** The balance less its holds. */
  available: number;
}

const withAvailable = (row: Row): Account => ({ ...row, available: row.balance - row.held });

export const isShut = ({ status }: Pick<Row, 'status'>): boolean =>
  status === 'closed' || status === 'retired';

const read = compiled(['id'], (db, { id }) =>
  db.select().from(accounts).where(eq(accounts.id, id)),
);
const lock = compiled(['ids'], (db, { ids }) =>
  db
    .select()
    .from(accounts)
    .where(and(sql`${accounts.id} = any(${ids})`, isNotNull(accounts.ownerId)))
    .orderBy(accounts.id)
    // FOR UPDATE would deadlock against inserts that refer to the account.
    .for('no key update'),
);

const named = (given: Record<'asset' | 'name' | 'branch', Placeholder>): SQL[] => [
  eq(accounts.asset, given.asset),
  eq(accounts.name, given.name),
  eq(accounts.branch, given.branch),
];
const findOwned = compiled(['ownerId', 'asset', 'name', 'branch'], (db, given) =>
  db
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(eq(accounts.ownerId, given.ownerId), ...named(given))),
);
const findSystem = compiled(['asset', 'name', 'branch'], (db, given) =>
  db
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(isNull(accounts.ownerId), ...named(given))),
);

/** The id of an owner's account, opened on first use. */
export async function openAccount(
  tx: Queryable,
  identity: { ownerId: string | null; asset: Asset; name: AccountName; branch?: string },
): Promise<number> {
  const { ownerId, asset, name, branch = '' } = identity;
  const find = (): Promise<{ id: number }[]> =>
    ownerId === null
      ? findSystem(tx, { asset, name, branch })
      : findOwned(tx, { ownerId, asset, name, branch });

  const [existing] = await find();
  if (existing) return existing.id;
  await tx.insert(accounts).values(identity).onConflictDoNothing();
  return onlyRow(await find()).id;
}

/** The same for many owners at once, as an import needs. */
export async function openAccounts(
  tx: Tx,
  ownerIds: readonly string[],
  { asset, name }: { asset: Asset; name: AccountName },
): Promise<Map<string, number>> {
  const values = [ownerIds, asset, name];
  await tx.query(
    `insert into ledger.accounts (owner_id, asset, name) select unnest($1::text[]), $2, $3
     on conflict do nothing`,
    values,
  );
  const rows = await tx.query<{ id: number; owner: string }>(
    `select id, owner_id as owner from ledger.accounts
      where owner_id = any($1) and asset = $2 and name = $3`,
    values,
  );
  return new Map(rows.map(({ owner, id }) => [owner, id]));
}

/** One of the operator's accounts, such as fee income or what a provider owes us. */
export function systemAccount(tx: Tx, asset: Asset, name: AccountName): Promise<number> {
  return openAccount(tx, { ownerId: null, asset, name });
}

export async function readAccount(db: Queryable, id: number): Promise<Account> {
  const row = onlyRow(await read(db, { id }));
  return withAvailable(row.ownerId ? row : { ...row, balance: await systemBalance(db, id) });
}

/**
 * Locks owned accounts until the transaction ends, and gives them in the order asked. Take all that
 * the transaction will touch in one call: only then can it not deadlock.
 */
export async function lockAccounts<const Ids extends readonly number[]>(
  tx: Tx,
  ids: Ids,
): Promise<{ [Index in keyof Ids]: Account }> {
  const rows = await lock(tx, { ids });
  const locked = ids.map((id) => withAvailable(onlyRow(rows.filter((row) => row.id === id))));
  return locked as { [Index in keyof Ids]: Account };
}

/** Locks every account of one owner, for a change that concerns them all. */
export async function lockAccountsOf(tx: Tx, ownerId: string): Promise<Account[]> {
  const owned = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(eq(accounts.ownerId, ownerId));
  return lockAccounts(
    tx,
    owned.map(({ id }) => id),
  );
}

/** A frozen account still receives. A closed one is empty, and stays so. */
export async function setAccountStatus(
  tx: Tx,
  id: number,
  status: Account['status'],
): Promise<void> {
  const [account] = await lockAccounts(tx, [id]);
  if (account.status === status) return;
  if (account.status === 'closed') throw new LedgerRefusal('closed', id);
  if (status === 'closed' && account.balance > 0) throw new LedgerRefusal('not_empty', id);
  await tx.update(accounts).set({ status }).where(eq(accounts.id, id));
}
