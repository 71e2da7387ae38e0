import { onlyRow, type Tx } from '@krapao/db';
import { requireMember } from '@krapao/member/server';
import type { PaymentFacts } from '@krapao/payments/server';
import type { Level } from '../../contract/levels';
import { aimedAt } from '../audiences/audience-sql';
import { type Context, readPointsTerms } from '../context';
import {
  type Claim,
  costOf,
  enter,
  extraPoints,
  lockCampaigns,
  type Prize,
  prizeFor,
  promise,
} from './award';
import { AT_ITS_PLACE_AND_TIME, countedSatang, triggersOn } from './sale-sql';
import type { Campaign } from './schema';
import { stamp } from './stamps';

interface Candidate {
  id: number;
  audienceId: number | null;
  satang: number;
}

/** One statement, however many campaigns are running. */
function findCandidates(
  tx: Tx,
  context: Context,
  { paymentId, category }: PaymentFacts,
): Promise<Candidate[]> {
  return tx.query<Candidate>(
    `select id, "audienceId", satang from (
       select c.id, c.audience_id as "audienceId", c.min_satang, ${countedSatang(context)} as satang
       from payments.payments_view p join loyalty.campaigns c on c.ends_at > p.settled_at and c.starts_at <= p.settled_at
       where p.id = $1 and c.trigger = any($2) and c.spent_satang < c.budget_satang and ${AT_ITS_PLACE_AND_TIME}) fitting
     where satang >= greatest(min_satang, 1)`,
    [paymentId, triggersOn(category)],
  );
}

/** Points, coupons and stamps add up. Of the multipliers, only the one that gives most counts. */
export async function earnFromCampaigns(
  tx: Tx,
  context: Context,
  facts: PaymentFacts,
): Promise<boolean> {
  const { paymentId, memberId } = facts;
  const at = new Date(facts.settledAt ?? facts.at);
  const candidates = await aimedAt(
    tx,
    context,
    { memberId, at },
    await findCandidates(tx, context, facts),
  );
  if (candidates.length === 0) return false;

  const member = await requireMember(tx, memberId);
  const terms = await readPointsTerms(tx.at(at), context, facts.category);
  let best: { campaign: Campaign; claim: Claim; prize: Prize } | undefined;
  for (const campaign of await lockCampaigns(
    tx,
    candidates.map(({ id }) => id),
  )) {
    if (!(await enter(tx, campaign, memberId, at))) continue;
    const { satang } = onlyRow(candidates.filter(({ id }) => id === campaign.id));
    const claim = { member, terms, occasion: `payment:${paymentId}`, sale: { paymentId, satang } };
    if (campaign.trigger === 'visit') {
      await stamp(tx, context.keys, campaign, claim);
      continue;
    }
    const prize = await prizeFor(tx, context.keys, campaign, claim);
    if (!prize) continue;
    if (campaign.prize !== 'multiplier') await promise(tx, campaign.id, claim, prize);
    else if (prize.hundredths > (best?.prize.hundredths ?? 0)) best = { campaign, claim, prize };
  }
  if (best) await promise(tx, best.campaign.id, best.claim, best.prize);
  return true;
}

/** Only on shop goods: at a store the bonuses already equal the fee, so friends would gain by paying one another. */
export async function earnByLevel(
  tx: Tx,
  context: Context,
  facts: PaymentFacts,
  { multiplier }: Level,
): Promise<boolean> {
  if (facts.category !== 'shop_goods' || multiplier === 100) return false;
  const { paymentId, bonusSatang: satang } = facts;
  const terms = await readPointsTerms(tx.at(new Date(facts.at)), context);
  const hundredths = extraPoints(satang, multiplier, terms);
  if (hundredths === 0) return false;
  const member = await requireMember(tx, facts.memberId);
  const claim = { member, terms, occasion: `payment:${paymentId}`, sale: { paymentId, satang } };
  await promise(tx, null, claim, {
    hundredths,
    costSatang: costOf(hundredths, terms.satangPerPoint),
  });
  return true;
}
