import type { Queryable } from '@krapao/db';

const BREACHES = `
  with paid as (
    select a.owner_id as member_id, sum(e.amount) as amount
      from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
     where e.reason in ('bonus', 'bonus_taken_back') and a.owner_id is not null group by 1
  ), earned as (select member_id, sum(amount) as amount from points.bonuses group by 1)
  select 'the bonuses of member ' || member_id || ' differ from the ledger' as breach
    from paid full join earned using (member_id)
   where coalesce(paid.amount, 0) <> coalesce(earned.amount, 0)
  union all
  select 'bonus ' || b.id || ' is not held as its payment demands'
    from points.bonuses b join points.sales s using (payment_id)
    left join ledger.holds_view h on h.id = b.hold_id and h.status = 'reserved'
   where coalesce(h.amount, 0) <> case when s.final then 0 else b.amount end
  union all
  select 'the bonuses of member ' || member_id || ' in ' || month || ' differ from their total'
    from points.bonus_months kept full join (
      select member_id, plan, to_char(at at time zone 'Asia/Bangkok', 'YYYY-MM') as month, sum(amount) as amount,
             sum(case when hold_id is null then 0 else amount end) as on_hold
        from points.bonuses group by 1, 2, 3) summed using (member_id, plan, month)
   where (kept.amount, kept.on_hold) is distinct from (summed.amount, summed.on_hold)`;

export async function auditBonuses(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES)).map(({ breach }) => breach);
}
