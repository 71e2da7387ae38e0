// `<=` means `=` here, but PostgreSQL expects so few rows from `=` that it would not walk the index.
const POSTED = `
  select e.at, e.id as position, j.reference, j.reason, j.source, j.details,
         case when j.reason = 'refund' or j.reverses_id is not null then 'refund' else 'success' end as status,
         (select coalesce(sum(amount), 0)::bigint from ledger.entries
           where journal_id = j.id and account_id = $1 and reason <> 'fee') as amount,
         (select coalesce(-sum(amount), 0)::bigint from ledger.entries
           where journal_id = j.id and account_id = $1 and reason = 'fee') as fee
    from ledger.entries e join ledger.journals j on j.id = e.journal_id
   where e.account_id = $1
     and e.id <= (select min(id) from ledger.entries where journal_id = e.journal_id and account_id = $1)`;

const HELD = `
  select at, -id as position, reference, reason, source, details,
         case status when 'reserved' then 'pending' else 'fail' end as status, fee - amount as amount, fee
    from ledger.holds where account_id = $1 and kind = 'spend' and status <> 'posted'`;

/**
 * SQL for a statement of the account `$1`, to select from: one row per journal, and one per spending
 * hold that is pending or was released.
 *
 * Columns: at, position, reference, reason, source, details, status (success, refund, pending or
 * fail), amount (negative when it leaves) and fee (on top of it; negative when it was given back).
 */
export const MOVEMENTS = `${POSTED} union all ${HELD}`;

/**
 * SQL for the newest `limit` of `MOVEMENTS` that meet `where`. Page by `(at, position)`. Each half is
 * cut before the union, since PostgreSQL would otherwise sort the account's whole history.
 */
export function newestMovements({ where, limit }: { where: string; limit: string }): string {
  const newest = `order by at desc, position desc limit ${limit}`;
  const halves = [POSTED, HELD].map(
    (half) => `(select * from (${half}) half where ${where} ${newest})`,
  );
  return `${halves.join(' union all ')} ${newest}`;
}
