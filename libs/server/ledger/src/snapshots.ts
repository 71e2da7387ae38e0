import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, onlyRow, type Queryable } from '@krapao/db';
import type { Asset } from './schema';

const POLL_MS = 50;
const MOST_WAIT_MS = 20_000;

/** The last snapshot, plus the entries since. */
export async function systemBalance(db: Queryable, accountId: number): Promise<number> {
  const rows = await db.query<{ balance: number }>(
    `select (coalesce(s.balance, 0) + (
       select coalesce(sum(amount), 0) from ledger.entries
        where account_id = a.id and balance_after is null and id > coalesce(s.through_entry_id, 0)))::bigint as balance
       from ledger.accounts a left join ledger.snapshots s on s.account_id = a.id where a.id = $1`,
    [accountId],
  );
  return onlyRow(rows).balance;
}

/**
 * What all owners hold together, now or `before` a time, with any system accounts that are also owed.
 * An asset adds up to zero, so the other system accounts tell it, however many members there are.
 */
export async function totalOwned(
  db: Queryable,
  asset: Asset,
  { before, alsoOwed = [] }: { before?: Date; alsoOwed?: string[] } = {},
): Promise<number> {
  const rows = await db.query<{ total: number }>(
    `select -coalesce(sum(coalesce(s.balance, 0)
       + (select coalesce(sum(amount), 0) from ledger.entries
          where account_id = a.id and balance_after is null and id > coalesce(s.through_entry_id, 0))
       - (select coalesce(sum(amount), 0) from ledger.entries where account_id = a.id and at >= $2)
     ), 0)::bigint as total
     from ledger.accounts a left join ledger.snapshots s on s.account_id = a.id
     where a.owner_id is null and a.asset = $1 and a.name <> all($3)`,
    [asset, before ?? null, alsoOwed],
  );
  return onlyRow(rows).total;
}

/**
 * Ids commit out of order. This gives one below which none is still to come, by outwaiting every
 * transaction that was under way. A posting has its transaction id before it takes an entry's,
 * and before it takes a journal's unless it touches only system accounts.
 */
export async function lastSettled(
  db: Db,
  table: 'entries' | 'journals',
): Promise<number | undefined> {
  const { last, later } = onlyRow(
    await db.query<{ last: number; later: string }>(
      `select coalesce(max(id), 0) as last, pg_current_xact_id()::text as later from ledger.${table}`,
    ),
  );
  const OLDER = 'select where pg_snapshot_xmin(pg_current_snapshot()) <= $1::xid8';
  for (let waited = 0; waited < MOST_WAIT_MS; waited += POLL_MS) {
    if ((await db.query(OLDER, [later])).length === 0) return last;
    await sleep(POLL_MS);
  }
  return undefined;
}

/** It holds up no posting. Beside a long transaction it does nothing, and the next run catches up. */
export async function snapshotSystemAccounts(db: Db): Promise<void> {
  const last = await lastSettled(db, 'entries');
  if (last === undefined) return;
  await db.query(
    `insert into ledger.snapshots as old (account_id, through_entry_id, balance)
     select a.id, $1, coalesce(s.balance, 0) + (
            select coalesce(sum(amount), 0) from ledger.entries
             where account_id = a.id and balance_after is null and id > coalesce(s.through_entry_id, 0) and id <= $1)
       from ledger.accounts a left join ledger.snapshots s on s.account_id = a.id
      where a.owner_id is null and coalesce(s.through_entry_id, 0) < $1
     on conflict (account_id) do update
        set through_entry_id = excluded.through_entry_id, balance = excluded.balance
      where old.through_entry_id < excluded.through_entry_id`,
    [last],
  );
}
