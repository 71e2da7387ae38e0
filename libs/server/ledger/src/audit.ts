import type { Queryable } from '@krapao/db';
import { WRONG_MONTH_TOTALS } from './month-totals';

/** Each query gives the ids that break its invariant. */
const BREACHES = {
  'journals that do not sum to zero per asset': `
    select journal_id as id from ledger.entries e join ledger.accounts a on a.id = e.account_id
     group by journal_id, asset having sum(amount) <> 0`,
  'journals without entries': `
    select id from ledger.journals j
     where not exists (select from ledger.entries where journal_id = j.id)`,
  'entries on an unknown account': `
    select id from ledger.entries e
     where not exists (select from ledger.accounts where id = e.account_id)`,
  'accounts whose balance is not the sum of their entries': `
    select a.id from ledger.accounts a left join ledger.entries e on e.account_id = a.id
     where owner_id is not null group by a.id having a.balance <> coalesce(sum(amount), 0)`,
  'entries whose running balance is wrong or negative': `
    select id from (
      select e.id, balance_after, sum(amount) over (partition by account_id order by e.id) as running
        from ledger.entries e join ledger.accounts a on a.id = e.account_id where owner_id is not null
    ) walk where balance_after is distinct from running or running < 0`,
  'accounts whose held amount is not the sum of their holds': `
    select a.id from ledger.accounts a
      left join ledger.holds h on h.account_id = a.id and h.status = 'reserved'
     group by a.id having a.held <> coalesce(sum(amount), 0)`,
  'accounts that are overdrawn, or closed with a balance': `
    select id from ledger.accounts where balance < held or (status = 'closed' and balance <> 0)`,
  'holds whose status disagrees with the journals': `
    select h.id from ledger.holds h left join ledger.journals j using (reference)
     where (h.status = 'posted') <> (j.id is not null)`,
  'accounts whose monthly totals are not the sums of their entries': WRONG_MONTH_TOTALS,

  'system accounts whose snapshot is not the sum of their entries': `
    select s.account_id as id from ledger.snapshots s
      left join ledger.entries e on e.account_id = s.account_id and e.id <= through_entry_id
     group by s.account_id having s.balance <> coalesce(sum(amount), 0)`,
};

export async function auditLedger(db: Queryable): Promise<string[]> {
  const found: string[] = [];
  for (const [breach, query] of Object.entries(BREACHES)) {
    const rows = await db.query<{ id: number }>(`${query} order by 1 limit 20`);
    if (rows.length > 0) found.push(`${breach}: ${rows.map(({ id }) => id).join(', ')}`);
  }
  return found;
}
