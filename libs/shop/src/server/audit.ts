import type { Queryable } from '@krapao/db';

const BREACHES = `
  select 'Series ' || series || ' has a gap' as breach
    from shop.serials s
   where last - lost <> (select count(*) from shop.documents where number like s.series || '-%')
  union all
  select 'Order ' || o.id || ' disagrees with its payment'
    from shop.orders o left join payments.payments_view p on p.id = o.payment_id
   where p.id is null or p.amount_satang <> o.total_satang or p.refunded_satang <> o.refunded_satang
      or (p.status = 'waiting') <> (o.status = 'waiting')
  union all
  select 'The tax documents of order ' || o.id || ' do not equal what was paid and refunded'
    from shop.orders o join payments.payments_view p on p.id = o.payment_id,
         lateral (select coalesce(sum(total_satang) filter (where kind = 'invoice'), 0) as invoiced,
                         coalesce(sum(total_satang) filter (where kind <> 'invoice'), 0) as credited
                    from (select kind, total_satang from shop.documents where order_id = o.id
                          union all
                          select content ->> 'kind', (content ->> 'totalSatang')::bigint
                            from shop.held_documents where order_id = o.id) papers) d
   where d.credited <> o.refunded_satang
      or d.invoiced <> case p.status when 'completed' then o.total_satang else 0 end`;

export async function auditShop(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES)).map(({ breach }) => breach);
}
