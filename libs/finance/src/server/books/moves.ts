/** The day on which the entry `e` counts: its own, unless that was closed before it was written. */
export const BOOK_DAY = `greatest((e.at at time zone 'Asia/Bangkok')::date,
  (select max(open_from) from finance.closings c where c.through_entry_id < e.id))`;

/** The ledger's moves whose entry is after $1 and up to $2. A move is its receiving entry. */
export const MOVES_BETWEEN = `
  select e.id, e.journal_id, e.at, ${BOOK_DAY} as day, payee.asset, e.reason, e.amount,
         payer.id as from_id, payer.name as from_name, payer.owner_id as from_owner, payer.owner_id is not null as from_owned,
         payee.id as to_id, payee.name as to_name, payee.owner_id as to_owner, payee.owner_id is not null as to_owned
    from ledger.entries_view e
    join ledger.accounts_view payer on payer.id = e.other_account_id
    join ledger.accounts_view payee on payee.id = e.account_id
   where e.id > $1 and e.id <= $2 and e.amount > 0`;

/** The same, summed as the rows of `finance.totals` are. */
export const TOTALS_BETWEEN = `
  select day, asset, reason, from_name, from_owned, to_name, to_owned,
         sum(amount)::bigint as amount, min(id) as first_entry_id, max(id) as last_entry_id
    from (${MOVES_BETWEEN}) moves group by 1, 2, 3, 4, 5, 6, 7`;

/** Ledger entries, by id. */
export interface Stretch {
  after: number;
  through: number;
}

/** In place of a `through`, for all that has been written. */
export const NO_END = Number.MAX_SAFE_INTEGER;
