import type { Queryable } from '@krapao/db';
import { STORE_SELLER } from '../contract';

const BREACHES = `
  select 'Store sale ' || coalesce(s.payment_id, p.id) || ' does not match its payment' as breach
    from pos.sales s
    full join (select * from payments.payments_view where seller = $1) p on p.id = s.payment_id
   where (s.store_id::text, s.amount_satang, s.fee_satang, s.refunded_satang, 'completed')
         is distinct from (p.seller_ref, p.amount_satang, p.fee_satang, p.refunded_satang, p.status)
  union all
  select 'Single-use QR ' || q.code || ' was paid more than once'
    from pos.qrs q join pos.sales s on s.qr_code = q.code
   where q.amount_satang is not null
   group by q.code having count(*) > 1
  union all
  select 'The awards of store ' || s.id || ' differ from what its fund paid'
    from pos.stores s
   where s.fund_account_id is not null
     and (select coalesce(sum(cost_satang), 0) from pos.awards where store_id = s.id and status = 'given')
      <> (select coalesce(-sum(amount), 0) from ledger.entries_view
           where account_id = s.fund_account_id and reason in ('cash_award', 'cash_award_voided'))
  union all
  select 'Unclaimed award ' || a.id || ' is not held in its store’s fund'
    from pos.awards a left join ledger.holds_view h on h.id = a.hold_id and h.status = 'reserved'
   where a.status = 'unclaimed' and h.amount is distinct from a.cost_satang
  union all
  select 'Sweep ' || w.transaction_id || ' does not match its statement'
    from (select w.*, s.balance_account_id as account_id,
                 lag(journal_id, 1, 0::bigint) over turns as after_id, lag(left_satang, 1, 0::bigint) over turns as opening
            from pos.sweeps w join pos.stores s on s.id = w.store_id
          window turns as (partition by store_id order by w.id)) w
    left join ledger.entries_view e
      on e.account_id = w.account_id and e.journal_id > w.after_id and e.journal_id < w.journal_id
   group by w.transaction_id, w.opening, w.swept_satang, w.left_satang
  having w.opening + coalesce(sum(e.amount), 0) <> w.swept_satang + w.left_satang`;

export async function auditSales(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES, [STORE_SELLER])).map(({ breach }) => breach);
}
