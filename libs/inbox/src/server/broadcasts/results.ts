import { onlyRow, type Queryable } from '@krapao/db';
import type { CallOutput } from '@krapao/protocol';
import type { getBroadcastResults } from '../../contract/broadcasts';
import { SALES_DAYS } from '../../contract/broadcasts';
import type { Context } from '../context';

const RESULTS = `
  select count(clicked_at)::int as clicks, count(*) filter (where opted_out)::int as "optOuts",
    json_build_object('buyers', count(own.satang), 'satang', coalesce(sum(own.satang), 0)) as sales,
    json_build_object('buyers', count(own.after_click), 'satang', coalesce(sum(own.after_click), 0)) as "salesAfterClick"
  from inbox.recipients r, lateral (
    select sum(amount_satang - refunded_satang) as satang,
      sum(amount_satang - refunded_satang) filter (where settled_at >= r.clicked_at) as after_click
    from payments.payments_view p
    where p.member_id = r.member_id and p.seller = any($2) and refunded_satang < amount_satang
      and settled_at >= r.sent_at and settled_at < r.sent_at + make_interval(days => $3)) own
  where r.broadcast_id = $1`;

type Results = CallOutput<typeof getBroadcastResults>;

/** Sales are purchases in the shop and at stores, less refunds. They followed the message, which need not have caused them. */
export async function readBroadcastResults(
  db: Queryable,
  { payments }: Context,
  id: number,
): Promise<Results> {
  const sellers = payments.kindsOf('shop_goods', 'store_payment');
  return onlyRow(await db.query<Results>(RESULTS, [id, sellers, SALES_DAYS]));
}
