import type { Queryable } from '@krapao/db';

const BREACHES = `
  select 'Order ' || o.id || ' (' || o.status || ') does not match its payment or its hold' as breach
  from bills.orders o left join payments.payments_view p on p.id = o.payment_id
    left join ledger.holds_view h on h.reference = o.id
  where (p.amount_satang, p.status || ' ' || h.status) is distinct from (o.amount_satang + o.fee_satang,
    case o.status when 'pending' then 'held reserved' when 'success' then 'completed posted' else 'cancelled voided' end)
  union all
  select 'The cost of order ' || o.id || ' is not what the prepaid account paid for it'
  from bills.orders o left join (
    select j.source, sum(e.amount) as paid
    from ledger.accounts_view a join ledger.entries_view e on e.account_id = a.id
      join ledger.journals_view j on j.id = e.journal_id
    where a.owner_id is null and a.name = 'bills-prepaid' group by j.source) booked on booked.source = 'bill-order:' || o.id
  where coalesce(booked.paid, 0) <> case o.status when 'success' then o.cost_satang else 0 end`;

/** An order, its payment and its hold tell one story, so none is both charged and released. */
export async function auditOrders(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES)).map(({ breach }) => breach);
}
