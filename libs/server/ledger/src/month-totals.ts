import { onlyRow, type Db, type Queryable } from '@krapao/db';
import { lastSettled } from './snapshots';

const JOURNALS_AT_ONCE = 50_000;
/** A long history is added up over several runs, each well within a job's time. */
const BATCHES_A_RUN = 10;

export interface MonthTotal {
  /** `YYYY-MM` in Bangkok. */
  month: string;
  entriesIn: number;
  entriesOut: number;
  /** Each journal counts by its net, as a statement's line does: a fee that comes off a sale is not money out. */
  journalsIn: number;
  journalsOut: number;
}

const MARK = '(select journal_id from ledger.totalled_through)';

/** Rows of `month_totals` for some entries, which must be whole journals. */
const totalsOf = (entries: string): string => `
  select account_id, to_char(at at time zone 'Asia/Bangkok', 'YYYY-MM') as month,
         sum(came)::bigint as entries_in, sum(came - net)::bigint as entries_out,
         sum(greatest(net, 0))::bigint as journals_in, sum(greatest(-net, 0))::bigint as journals_out
    from (select account_id, min(at) as at, sum(amount) as net, sum(greatest(amount, 0)) as came
            from ledger.entries where ${entries} group by account_id, journal_id) journals
   group by 1, 2`;

const OWNED = 'account_id not in (select id from ledger.accounts where owner_id is null)';

// `$2` repeats the mark as it was a moment ago, which tells the planner how little is left.
const READ = `
  select month, sum(entries_in)::bigint as "entriesIn", sum(entries_out)::bigint as "entriesOut",
         sum(journals_in)::bigint as "journalsIn", sum(journals_out)::bigint as "journalsOut"
    from (select * from ledger.month_totals where account_id = $1
          union all ${totalsOf(`account_id = $1 and journal_id > $2 and journal_id > ${MARK}`)}) parts
   group by month order by month`;

const ADD = `
  insert into ledger.month_totals as old ${totalsOf(`journal_id > $1 and journal_id <= $2 and ${OWNED}`)}
  on conflict (account_id, month) do update set
    entries_in = old.entries_in + excluded.entries_in, entries_out = old.entries_out + excluded.entries_out,
    journals_in = old.journals_in + excluded.journals_in, journals_out = old.journals_out + excluded.journals_out`;

export const WRONG_MONTH_TOTALS = `
  select distinct account_id as id
    from ledger.month_totals kept
    full join (${totalsOf(`journal_id <= ${MARK} and ${OWNED}`)}) summed using (account_id, month)
   where row(kept.*) is distinct from row(summed.*)`;

async function readMark(db: Queryable, lock = ''): Promise<number> {
  const query = `select journal_id as id from ledger.totalled_through ${lock}`;
  return onlyRow(await db.query<{ id: number }>(query)).id;
}

/** Oldest first, and exact: the stored totals, plus the journals since. It does not slow as a history grows. */
export async function readMonthTotals(db: Queryable, accountId: number): Promise<MonthTotal[]> {
  return db.query<MonthTotal>(READ, [accountId, await readMark(db)]);
}

/** It holds up no posting. Beside a long transaction it does nothing, and the next run catches up. */
export async function addUpMonths(db: Db): Promise<void> {
  const last = (await lastSettled(db, 'journals')) ?? 0;
  for (let batch = 0; batch < BATCHES_A_RUN; batch++) {
    const isDone = await db.transaction(async (tx) => {
      const from = await readMark(tx, 'for update');
      const through = Math.min(last, from + JOURNALS_AT_ONCE);
      if (through <= from) return true;
      await tx.query(ADD, [from, through]);
      await tx.query('update ledger.totalled_through set journal_id = $1', [through]);
      return through === last;
    });
    if (isDone) return;
  }
}
