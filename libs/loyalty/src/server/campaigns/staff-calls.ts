import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import type { ParsedInput } from '@krapao/protocol';
import {
  defineApproval,
  defineVersions,
  onApproval,
  recordAudit,
  requestApproval,
  withAwaitsApproval,
  withdrawRequestsAbout,
} from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { desc, eq, sql } from 'drizzle-orm';
import {
  type CampaignRow,
  type CampaignTerms,
  estimateCampaign,
  getCampaign,
  getResults,
  listCampaigns,
  requestLaunch,
  saveCampaign,
  stopCampaign,
} from '../../contract/campaigns';
import { loyaltyStaffErrors } from '../../contract/errors';
import { findAudience } from '../audiences/audience-sql';
import type { Context } from '../context';
import { requireGivable } from '../coupons/hand-out';
import { requireRow } from '../require-row';
import { lockCampaigns } from './award';
import { estimate, unitCostOf } from './estimate';
import { describeLaunch, launch, type Launch, lockDraft, lockLaunchable } from './launch';
import { readResults } from './results';
import { campaigns, type Campaign } from './schema';
import { statesOf } from './states';

const launching = defineApproval<Launch>({
  kind: 'loyalty.launch-campaign',
  roles: ['marketing', 'finance'],
  errors: ['not_a_draft', 'draft_changed', 'campaign_over'],
});

const subjectOf = (id: number): string => `campaign:${id}`;

const versions = defineVersions(({ revision }: Campaign) => ({ revision }));

async function viewsOf(db: Queryable, rows: Campaign[]): Promise<CampaignRow[]> {
  const states = await statesOf(db, rows);
  const views = rows.map((row, index) => ({
    ...versions.addTo(row),
    state: states[index] ?? 'draft',
  }));
  return withAwaitsApproval(db, views, ({ id }) => subjectOf(id));
}

const requireCampaign = async (db: Queryable, id: number): Promise<Campaign> =>
  requireRow(await db.select().from(campaigns).where(eq(campaigns.id, id)));

/** Drops what belongs to another prize or trigger than the chosen one. */
function tidied(terms: CampaignTerms): CampaignTerms {
  const { prize, trigger } = terms;
  return {
    ...terms,
    storeIds: terms.storeIds.map((id) => id.toLowerCase()),
    everyNth: trigger === 'visit' ? terms.everyNth : null,
    pointsHundredths: prize === 'points' ? terms.pointsHundredths : null,
    multiplier: prize === 'multiplier' ? terms.multiplier : null,
    couponId: prize === 'coupon' ? terms.couponId : null,
  };
}

export async function saveDraft(
  tx: Tx,
  context: Context,
  { id, version, ...typed }: ParsedInput<typeof saveCampaign>,
): Promise<Campaign> {
  const terms = tidied(typed);
  await findAudience(tx, terms.audienceId);
  if (terms.couponId) await requireGivable(tx, terms.couponId, terms.lastDay);
  const unit = await unitCostOf(tx, context, terms);
  if (unit > Math.min(terms.capSatang, terms.budgetSatang))
    throw loyaltyStaffErrors.refusal('cap_below_reward', { cost: formatBaht(unit) });
  if (!id) return onlyRow(await tx.insert(campaigns).values(terms).returning());

  versions.require(requireRow(await lockCampaigns(tx, [id])), version);
  const draft = await lockDraft(tx, id);
  await withdrawRequestsAbout(tx, subjectOf(id));
  return onlyRow(
    await tx
      .update(campaigns)
      .set({ ...terms, revision: draft.revision + 1 })
      .where(eq(campaigns.id, id))
      .returning(),
  );
}

export const campaignStaffCalls = (context: Context): Handler[] => [
  handle(listCampaigns, async ({ db, input }) => {
    const rows = await db
      .select()
      .from(campaigns)
      .where(beforeCursor(campaigns.id, input.cursor))
      .orderBy(desc(campaigns.id))
      .limit(CONSOLE_PAGE + 1);
    return toPage(await viewsOf(db, rows), CONSOLE_PAGE, ({ id }) => id);
  }),
  handle(getCampaign, async ({ db, input }) =>
    onlyRow(await viewsOf(db, [await requireCampaign(db, input.id)])),
  ),
  handle(estimateCampaign, async ({ db, input }) =>
    estimate(db, context, await requireCampaign(db, input.id)),
  ),
  handle(getResults, async ({ db, input }) =>
    readResults(db, context, await requireCampaign(db, input.id)),
  ),

  handle(saveCampaign, ({ db, caller, input }) =>
    db.transaction(async (tx) => {
      const { id, name } = await saveDraft(tx, context, input);
      await recordAudit(tx, caller, {
        action: 'loyalty.save-campaign',
        subject: subjectOf(id),
        details: { name: name.en },
      });
      return { id };
    }),
  ),

  handle(requestLaunch, ({ db, caller, input: { id } }) =>
    db.transaction(async (tx) => {
      const campaign = await lockLaunchable(tx, id);
      return requestApproval(tx, context.keys, caller, launching, {
        subject: subjectOf(id),
        link: `/campaigns/${id}`,
        data: { id, revision: campaign.revision },
        details: { amountSatang: campaign.budgetSatang },
        summary: await describeLaunch(tx, context, campaign),
      });
    }),
  ),
  onApproval(context.keys, launching, launch),

  handle(stopCampaign, ({ db, caller, input: { id } }) =>
    db.transaction(async (tx) => {
      const endsAt = sql`least(ends_at, ${tx.now().toISOString()}::timestamptz)`;
      requireRow(
        await tx.update(campaigns).set({ endsAt }).where(eq(campaigns.id, id)).returning(),
      );
      await withdrawRequestsAbout(tx, subjectOf(id));
      await recordAudit(tx, caller, { action: 'loyalty.stop-campaign', subject: subjectOf(id) });
      return {};
    }),
  ),
];
