import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { enqueue } from '@krapao/jobs';
import type { Localized } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { dateText } from '@krapao/texts';
import { addMs, DAY_MS, formatBaht, formatHundredths, startOfBangkokDay } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { loyaltyStaffErrors } from '../../contract/errors';
import { countMembers, findAudience } from '../audiences/audience-sql';
import type { Context } from '../context';
import { describeCoupon } from '../coupons/hand-out';
import { coupons } from '../coupons/schema';
import { requireRow } from '../require-row';
import { loyaltySettings } from '../settings';
import { t } from '../texts';
import { lockCampaigns } from './award';
import { estimate } from './estimate';
import { giftsJob } from './occasions';
import { campaigns, type Campaign } from './schema';

export interface Launch {
  id: number;
  revision: number;
}

const endOf = ({ lastDay }: Campaign): Date => addMs(startOfBangkokDay(lastDay), DAY_MS);

export async function lockDraft(tx: Tx, id: number): Promise<Campaign> {
  const campaign = requireRow(await lockCampaigns(tx, [id]));
  if (campaign.endsAt) throw loyaltyStaffErrors.refusal('not_a_draft');
  return campaign;
}

export async function lockLaunchable(tx: Tx, id: number): Promise<Campaign> {
  const campaign = await lockDraft(tx, id);
  if (endOf(campaign) <= tx.now()) throw loyaltyStaffErrors.refusal('campaign_over');
  return campaign;
}

/** Nothing that happened before the launch counts, even on the first day. */
export async function launch(tx: Tx, { id, revision }: Launch): Promise<void> {
  const campaign = await lockLaunchable(tx, id);
  if (campaign.revision !== revision) throw loyaltyStaffErrors.refusal('draft_changed');
  const firstDay = startOfBangkokDay(campaign.firstDay);
  const holdoutBasisPoints = campaign.holdsOut ? await readSetting(tx, loyaltySettings.holdout) : 0;
  await tx
    .update(campaigns)
    .set({
      startsAt: firstDay > tx.now() ? firstDay : tx.now(),
      endsAt: endOf(campaign),
      holdoutBasisPoints,
    })
    .where(eq(campaigns.id, id));
  if (campaign.trigger === 'gift' || campaign.trigger === 'birthday')
    await enqueue(tx, giftsJob, { campaignId: id });
}

async function describePrize(
  db: Queryable,
  { couponId, multiplier, pointsHundredths }: Campaign,
): Promise<Localized> {
  if (couponId)
    return describeCoupon(onlyRow(await db.select().from(coupons).where(eq(coupons.id, couponId))));
  if (multiplier) return t('campaigns.multiplier', { times: multiplier / 100 });
  return t('campaigns.points', { points: formatHundredths(pointsHundredths ?? 0) });
}

export async function describeLaunch(
  db: Queryable,
  context: Context,
  campaign: Campaign,
): Promise<Localized> {
  const audience = await findAudience(db, campaign.audienceId);
  return t('approvals.launch', {
    name: campaign.name,
    prize: await describePrize(db, campaign),
    trigger: t(`campaigns.triggers.${campaign.trigger}`, { nth: campaign.everyNth ?? 0 }),
    min: formatBaht(campaign.minSatang),
    audience: audience?.name ?? t('campaigns.everyone'),
    members: await countMembers(db, context, audience),
    from: dateText(startOfBangkokDay(campaign.firstDay)),
    to: dateText(startOfBangkokDay(campaign.lastDay)),
    cap: formatBaht(campaign.capSatang),
    budget: formatBaht(campaign.budgetSatang),
    estimate: formatBaht((await estimate(db, context, campaign)).costSatang),
  });
}
