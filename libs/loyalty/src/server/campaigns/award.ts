import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { systemAccount } from '@krapao/ledger';
import { share } from '@krapao/payments/server';
import {
  allowsMarketing,
  type Member,
  membershipsOf,
  type Notice,
  notifyMember,
} from '@krapao/member/server';
import { grantPromo } from '@krapao/payments/server';
import { dateText } from '@krapao/texts';
import { addMs, formatHundredths, startOfBangkokDay } from '@krapao/thai';
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import type { PointsTerms } from '../context';
import { coupons } from '../coupons/schema';
import { giveCode } from '../coupons/tickets';
import { accountNames, reasons } from '../ledger-terms';
import { notice } from '../notices';
import { t } from '../texts';
import { isHeldOut } from './sale-sql';
import { awards, campaigns, entrants, type Award, type Campaign } from './schema';

/** Rounded up, so that a budget is never passed. */
export const costOf = (hundredths: number, satangPerPoint: number): number =>
  Math.ceil((hundredths * satangPerPoint) / 100);

/** The points beyond the buyer's own bonus that a multiplier gives. */
export const extraPoints = (satang: number, multiplier: number, terms: PointsTerms): number =>
  share(satang, terms.cashbackBasisPoints * (multiplier - 100), 10_000 * terms.satangPerPoint);

/** In id order. Take them before any ledger account. */
export function lockCampaigns(tx: Tx, ids: number[]): Promise<Campaign[]> {
  if (ids.length === 0) return Promise.resolve([]);
  return tx
    .select()
    .from(campaigns)
    .where(inArray(campaigns.id, ids))
    .orderBy(campaigns.id)
    .for('no key update');
}

export async function spendBudgetOf(
  tx: Tx,
  campaignId: number | null,
  satang: number,
): Promise<void> {
  if (campaignId === null || satang === 0) return;
  await tx
    .update(campaigns)
    .set({ spentSatang: sql`spent_satang + ${satang}` })
    .where(eq(campaigns.id, campaignId));
}

/** Counts a member in a campaign's results, and gives whether they may be rewarded. */
export async function enter(
  tx: Tx,
  campaign: Campaign,
  memberId: string,
  at: Date,
): Promise<boolean> {
  const heldOut = isHeldOut(campaign, memberId);
  await tx
    .insert(entrants)
    .values({ campaignId: campaign.id, memberId, heldOut, at })
    .onConflictDoNothing();
  return !heldOut;
}

/** What a person has from a campaign, under this membership or an earlier one. */
export function awardsOfPerson(
  db: Queryable,
  keys: Keys,
  member: Member,
  campaignId: number,
): Promise<Award[]> {
  const theirs = inArray(awards.memberId, membershipsOf(db, keys, member));
  return db
    .select()
    .from(awards)
    .where(and(eq(awards.campaignId, campaignId), theirs, ne(awards.status, 'cancelled')));
}

export interface Claim {
  member: Member;
  occasion: string;
  terms: PointsTerms;
  /** The payment that it waits for, and what that counts for. */
  sale?: { paymentId: string; satang: number };
}

export type Prize = Pick<Award, 'hundredths' | 'costSatang'>;

/**
 * What a locked campaign would give now. Points are cut to what is left of the cap and the budget.
 * A coupon costs the most that it can take off, and is given whole or not at all.
 */
export async function prizeFor(
  tx: Tx,
  keys: Keys,
  campaign: Campaign,
  claim: Claim,
): Promise<Prize | undefined> {
  const had = await awardsOfPerson(tx, keys, claim.member, campaign.id);
  if (had.some(({ occasion }) => occasion === claim.occasion)) return undefined;
  const capLeft = campaign.capSatang - had.reduce((sum, { costSatang }) => sum + costSatang, 0);
  const room = Math.min(capLeft, campaign.budgetSatang - campaign.spentSatang);

  if (campaign.couponId) {
    const coupon = onlyRow(
      await tx.select().from(coupons).where(eq(coupons.id, campaign.couponId)),
    );
    return coupon.stopped || coupon.valueSatang > room
      ? undefined
      : { hundredths: 0, costSatang: coupon.valueSatang };
  }
  const { satangPerPoint } = claim.terms;
  const full =
    campaign.pointsHundredths ??
    extraPoints(claim.sale?.satang ?? 0, campaign.multiplier ?? 100, claim.terms);
  const hundredths = Math.min(full, share(room, 100, satangPerPoint));
  return hundredths > 0
    ? { hundredths, costSatang: costOf(hundredths, satangPerPoint) }
    : undefined;
}

/** Sets a prize aside from the budget. It is pending until `deliver`. */
export async function promise(
  tx: Tx,
  campaignId: number | null,
  { member, occasion, sale }: Claim,
  prize: Prize,
): Promise<Award> {
  await spendBudgetOf(tx, campaignId, prize.costSatang);
  const earned = {
    paymentId: sale?.paymentId,
    onSatang: sale?.satang ?? 0,
    fullHundredths: prize.hundredths,
  };
  const award = { ...prize, ...earned, campaignId, occasion, memberId: member.id, at: tx.now() };
  return onlyRow(
    await tx
      .insert(awards)
      .values({ ...award, status: 'pending' })
      .returning(),
  );
}

/** Gives its cost back to the budget. The caller has locked the campaign. */
export async function cancel(tx: Tx, award: Award): Promise<void> {
  await spendBudgetOf(tx, award.campaignId, -award.costSatang);
  await tx
    .update(awards)
    .set({ status: 'cancelled', hundredths: 0, costSatang: 0, codeId: null })
    .where(eq(awards.id, award.id));
}

/** Nobody asked for a gift, so telling of one is marketing. */
async function tell(tx: Tx, { trigger }: Campaign, memberId: string, told: Notice): Promise<void> {
  const isUnasked = trigger === 'gift' || trigger === 'birthday';
  if (!isUnasked || (await allowsMarketing(tx, memberId))) await notifyMember(tx, memberId, told);
}

/** Pays a pending award's points, or gives its coupon. A level's multiplier has no campaign. */
export async function deliver(tx: Tx, award: Award, campaign: Campaign | undefined): Promise<void> {
  const { id, memberId, hundredths } = award;
  const name = campaign?.name ?? t('levelPoints');
  const markGiven = (codeId?: number): Promise<unknown> =>
    tx.update(awards).set({ status: 'given', codeId }).where(eq(awards.id, id));

  if (campaign?.couponId) {
    const code = await giveCode(tx, campaign.couponId, memberId);
    await markGiven(code.id);
    const day = dateText(startOfBangkokDay(code.lastDay ?? tx.now()));
    return tell(tx, campaign, memberId, notice('gotCoupon', { name, day }));
  }
  const from = await systemAccount(tx, 'points', accountNames['campaigns-paid']);
  const expiresAt = await grantPromo(tx, {
    memberId,
    hundredths,
    from,
    name,
    reason: reasons.campaign_points,
    source: `award:${id}`,
  });
  if (!expiresAt) return cancel(tx, award);
  await markGiven();
  const figures = {
    name,
    points: formatHundredths(hundredths),
    day: dateText(addMs(expiresAt, -1)),
  };
  if (campaign) await tell(tx, campaign, memberId, notice('gotPoints', figures));
}
