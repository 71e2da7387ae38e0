import type { Queryable } from '@krapao/db';

const BREACHES = `
  select 'Hold ' || h.id || ' of case C' || h.case_id || ' disagrees with the ledger' as breach
  from care.holds h left join ledger.holds_view l on l.id = h.id
  where (l.amount, l.account_id, l.status) is distinct from (h.amount, h.account_id,
    case when h.outcome is null then 'reserved' when h.outcome = 'lapsed' then 'expired' else 'voided' end)
  union all
  select 'Case C' || c.id || ' holds or has taken more than it may'
  from care.cases c join care.claims claim on claim.case_id = c.id
  cross join lateral (select coalesce(sum(worth), 0) as held from care.holds where case_id = c.id and outcome is null) live
  where held + came_back + returned + shortfall > amount or (held > 0 and c.status <> 'open')`;

export async function auditClaims(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES)).map(({ breach }) => breach);
}
