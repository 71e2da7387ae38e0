import { onlyRow, type Queryable } from '@krapao/db';
import type { CallOutput } from '@krapao/protocol';
import type { getResults } from '../../contract/campaigns';
import { type Context, spendSellers } from '../context';
import type { Campaign } from './schema';

type Results = CallOutput<typeof getResults>;

/** With fewer, the normal approximation behind the margin does not hold. */
const LEAST_HELD_OUT = 30;
const Z_95 = 1.96;

interface Arm {
  members: number;
  salesSatang: number;
  /** The sum of the squares of each member's sales. */
  squares: number;
}

/**
 * The Horvitz–Thompson estimate: the holdout's sales, scaled up to the rest, are what those would have
 * bought anyway. It compares totals and not averages, since the offer itself draws in small buyers.
 */
export function liftOf(reached: Arm, heldOut: Arm, holdoutBasisPoints: number): Results['lift'] {
  if (heldOut.members < LEAST_HELD_OUT) return null;
  const scale = (10_000 - holdoutBasisPoints) / holdoutBasisPoints;
  return {
    satang: Math.round(reached.salesSatang - scale * heldOut.salesSatang),
    marginSatang: Math.round(Z_95 * Math.sqrt(reached.squares + scale ** 2 * heldOut.squares)),
  };
}

/** Sales are each member's purchases, less refunds, from when they set it off until it and its coupons end. */
export async function readResults(
  db: Queryable,
  context: Context,
  campaign: Campaign,
): Promise<Results> {
  const arms = await db.query<Arm & { heldOut: boolean }>(
    `select e.held_out as "heldOut", count(*)::int as members, sum(own.satang)::bigint as "salesSatang",
            sum(own.satang * own.satang)::float8 as squares
     from loyalty.campaigns c left join loyalty.coupons given on given.id = c.coupon_id
     join loyalty.entrants e on e.campaign_id = c.id,
     lateral (select coalesce(sum(p.amount_satang - p.refunded_satang), 0) as satang from payments.payments_view p
              where p.member_id = e.member_id and p.seller = any($2) and p.settled_at >= e.at
                and p.settled_at < c.ends_at + make_interval(days => coalesce(given.valid_days, 0))) own
     where c.id = $1 group by 1`,
    [campaign.id, spendSellers(context)],
  );
  const armOf = (isHeld: boolean): Arm =>
    arms.find(({ heldOut }) => heldOut === isHeld) ?? { members: 0, salesSatang: 0, squares: 0 };
  const reached = armOf(false);
  const heldOut = armOf(true);
  const given = await db.query<Pick<Results, 'rewarded' | 'couponsUsed'>>(
    `select count(distinct a.member_id)::int as rewarded, count(u.id)::int as "couponsUsed"
     from loyalty.awards a left join loyalty.uses u on u.code_id = a.code_id and not u.freed
     where a.campaign_id = $1 and a.status <> 'cancelled'`,
    [campaign.id],
  );
  const lift = liftOf(reached, heldOut, campaign.holdoutBasisPoints);
  return { ...onlyRow(given), reached, heldOut, lift, costSatang: campaign.spentSatang };
}
