/**
 * SQL for a statement of the account `$1`, to select from: one row per journal, and one per spending
 * hold that is pending or was released. Page by `(at, position)`, descending.
 *
 * Columns: at, position, reference, reason, source, details, status (success, refund, pending or
 * fail), amount (negative when it leaves) and fee (on top of it; negative when it was given back).
 */
export const MOVEMENTS = `
  select e.at, e.id as position, j.reference, j.reason, j.source, j.details,
         case when j.reason = 'refund' or j.reverses_id is not null then 'refund' else 'success' end as status,
         (select coalesce(sum(amount), 0)::bigint from ledger.entries
           where journal_id = j.id and account_id = $1 and reason <> 'fee') as amount,
         (select coalesce(-sum(amount), 0)::bigint from ledger.entries
           where journal_id = j.id and account_id = $1 and reason = 'fee') as fee
    from ledger.entries e join ledger.journals j on j.id = e.journal_id
   where e.account_id = $1
     and e.id = (select min(id) from ledger.entries where journal_id = e.journal_id and account_id = $1)
  union all
  select at, -id, reference, reason, source, details,
         case status when 'reserved' then 'pending' else 'fail' end, fee - amount, fee
    from ledger.holds where account_id = $1 and kind = 'spend' and status <> 'posted'`;
