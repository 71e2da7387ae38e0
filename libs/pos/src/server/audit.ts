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
   group by q.code having count(*) > 1`;

export async function auditSales(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES, [STORE_SELLER])).map(({ breach }) => breach);
}
