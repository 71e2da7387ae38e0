import { createHash } from 'node:crypto';
import type { SaleCategory } from '@krapao/payments/server';
import { and, gt, lt, lte, type SQL } from 'drizzle-orm';
import { PAYMENT_TRIGGERS, type Trigger } from '../../contract/campaigns';
import type { LoyaltyPorts } from '../context';
import { NET_SPEND } from '../levels/levels';
import { campaigns, type Campaign } from './schema';

const CATEGORIES: Partial<Record<Trigger, SaleCategory[]>> = {
  any_purchase: ['shop_goods', 'store_payment'],
  purchase: ['shop_goods'],
  store_payment: ['store_payment'],
  visit: ['store_payment'],
  top_up: ['top_up'],
};

export const triggersOn = (category: SaleCategory): Trigger[] =>
  PAYMENT_TRIGGERS.filter((trigger) => CATEGORIES[trigger]?.includes(category));

export const categoriesOf = (trigger: Trigger): SaleCategory[] => CATEGORIES[trigger] ?? [];

/** What a payment `p` counts for in a campaign `c`. Points that were turned into a top-up count for nothing. */
export function countedSatang({ categories }: LoyaltyPorts): string {
  const ids = 'array(select jsonb_array_elements_text(c.category_ids)::bigint)';
  return `(case when c.trigger = 'top_up' then greatest(0, ${NET_SPEND} - p.points_satang)
    when c.category_ids = '[]' then ${NET_SPEND}
    else round(${NET_SPEND} * ${categories?.shareOfOrder('p.seller_ref', ids) ?? 0}) end)::bigint`;
}

const LOCAL = `(p.settled_at at time zone interval '+07:00')`;
const TIME = `to_char(${LOCAL}, 'HH24:MI')`;

/** Whether a payment `p` is at the stores, on the days and in the hours of a campaign `c`. */
export const AT_ITS_PLACE_AND_TIME = `(c.store_ids = '[]' or c.store_ids ? p.seller_ref)
  and c.weekdays @> to_jsonb(extract(isodow from ${LOCAL})::int)
  and case when c.from_time < c.until_time then ${TIME} >= c.from_time and ${TIME} < c.until_time
           else ${TIME} >= c.from_time or ${TIME} < c.until_time end`;

/** As good as random, and the same each time that it is asked. */
export function isHeldOut(
  { id, holdoutBasisPoints }: Pick<Campaign, 'id' | 'holdoutBasisPoints'>,
  memberId: string,
): boolean {
  return (
    createHash('sha256').update(`${id}:${memberId}`).digest().readUInt32BE() % 10_000 <
    holdoutBasisPoints
  );
}

export const isRunningAt = (time: Date): SQL | undefined =>
  and(
    lte(campaigns.startsAt, time),
    gt(campaigns.endsAt, time),
    lt(campaigns.spentSatang, campaigns.budgetSatang),
  );
