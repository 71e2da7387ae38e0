import type { Queryable } from '@krapao/db';

/** Credit is held for exactly the active jobs, and what was earned is what the jobs were charged. */
export async function auditJobs(db: Queryable): Promise<string[]> {
  const breaches = await db.query<{ breach: string }>(
    `select 'the holds differ from the active jobs’ prices' as breach
     where (select coalesce(sum(amount), 0) from ledger.holds_view where reason = 'ai_use' and status = 'reserved')
        <> (select coalesce(sum(price), 0) from ai_tools.jobs where status in ('waiting', 'running'))
     union all
     select 'the income differs from the jobs’ charges'
     where (select coalesce(sum(e.amount), 0) from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
            where a.owner_id is null and a.name = 'ai-income')
        <> (select coalesce(sum(charged), 0) from ai_tools.jobs)`,
  );
  return breaches.map(({ breach }) => breach);
}
