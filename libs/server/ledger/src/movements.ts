import { sql, type SQL } from 'drizzle-orm';
import { entriesView } from './schema';

/** What some journals did to the account `$1`, with the fee apart. */
const effectOf = (journals: string): string => `
  select coalesce(sum(amount) filter (where reason <> 'fee'), 0)::bigint as amount,
         coalesce(-sum(amount) filter (where reason = 'fee'), 0)::bigint as fee
    from ledger.entries where journal_id ${journals} and account_id = $1`;

// `<=` means `=` here, but PostgreSQL expects so few rows from `=` that it would not walk the index.
const POSTED = `
  select e.at, e.id as position, j.reference, j.reason, j.source, j.details,
         case when j.reason = 'refund' or exists (select from ledger.undoings where journal_id = j.id)
                or (back.amount <> 0 and back.amount = -own.amount) then 'refund'
              else 'success' end as status,
         own.amount, own.fee, abs(back.amount) as undone, -back.fee as fee_undone
    from ledger.entries e join ledger.journals j on j.id = e.journal_id
   cross join lateral (${effectOf('= j.id')}) own
   cross join lateral (${effectOf('= any(array(select journal_id from ledger.undoings where undone_id = j.id))')}) back
   where e.account_id = $1
     and e.id <= (select min(id) from ledger.entries where journal_id = e.journal_id and account_id = $1)`;

const HELD = `
  select at, -id as position, reference, reason, source, details,
         case status when 'reserved' then 'pending' else 'fail' end as status, fee - amount as amount,
         case status when 'reserved' then fee else 0 end as fee, 0::bigint as undone, 0::bigint as fee_undone
    from ledger.holds where account_id = $1 and kind = 'spend' and status <> 'posted'`;

/**
 * SQL for a statement of the account `$1`, to select from: one row per journal, and one per spending
 * hold that is pending or was released.
 *
 * | Column | Is |
 * | - | - |
 * | at, position, reference, reason, source, details | As posted |
 * | status | success, pending, fail, or refund: it gives something back, or has wholly been given back |
 * | amount | Negative when it leaves |
 * | fee | On top of it. Negative when it comes back, and 0 for what failed |
 * | undone, fee_undone | How much of each later journals have given back |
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

/** For a query of `entriesView`: how much of an entry later journals have given back. */
export const undoneOfEntry: SQL<number> = sql`(
  select abs(coalesce(sum(back.amount), 0)) from ledger.undoings
    join ledger.entries back on back.journal_id = undoings.journal_id
   where undoings.undone_id = ${entriesView.journalId} and back.account_id = ${entriesView.accountId}
     and (back.reason = 'fee') = (${entriesView.reason} = 'fee'))`.mapWith(Number);

/** SQL for `none`, `part` or `all`: how much of what a journal moved, fees aside, has been given back. */
export function undoneShareOf(journalId: string): string {
  const paidIn = `from ledger.entries where journal_id = ${journalId} and amount > 0 and reason <> 'fee'`;
  // Only what is taken from those who were paid, since a refund may then pass through a queue.
  const takenBack = `
    select coalesce(-sum(amount), 0) from ledger.undoings join ledger.entries using (journal_id)
     where undone_id = ${journalId} and amount < 0 and reason <> 'fee' and account_id in (select account_id ${paidIn})`;
  return `case (${takenBack}) when 0 then 'none' when (select sum(amount) ${paidIn}) then 'all' else 'part' end`;
}
