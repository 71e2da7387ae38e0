import { onlyRow, type Db, type Queryable } from '@krapao/db';

/** The last snapshot, plus the entries since. */
export async function systemBalance(db: Queryable, accountId: number): Promise<number> {
  const rows = await db.query<{ balance: number }>(
    `select (coalesce(s.balance, 0) + (
       select coalesce(sum(amount), 0) from ledger.entries
        where account_id = a.id and id > coalesce(s.through_entry_id, 0)))::bigint as balance
       from ledger.accounts a left join ledger.snapshots s on s.account_id = a.id where a.id = $1`,
    [accountId],
  );
  return onlyRow(rows).balance;
}

export async function snapshotSystemAccounts(db: Db): Promise<void> {
  // Ids commit out of order. Waiting a moment for all writers gives an id below which none is
  // still to come.
  const { last } = await db.transaction(async (tx) => {
    await tx.query(`set local lock_timeout = '500ms'`);
    await tx.query('lock table ledger.entries in share mode');
    return onlyRow(
      await tx.query<{ last: number }>('select coalesce(max(id), 0) as last from ledger.entries'),
    );
  });
  await db.query(
    `insert into ledger.snapshots as old (account_id, through_entry_id, balance)
     select a.id, $1, coalesce(s.balance, 0) + (
            select coalesce(sum(amount), 0) from ledger.entries
             where account_id = a.id and id > coalesce(s.through_entry_id, 0) and id <= $1)
       from ledger.accounts a left join ledger.snapshots s on s.account_id = a.id
      where a.owner_id is null and coalesce(s.through_entry_id, 0) < $1
     on conflict (account_id) do update
        set through_entry_id = excluded.through_entry_id, balance = excluded.balance
      where old.through_entry_id < excluded.through_entry_id`,
    [last],
  );
}
