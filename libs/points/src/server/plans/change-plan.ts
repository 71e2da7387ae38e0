import { onlyRow, rehearse, type Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Localized, ParsedInput } from '@krapao/protocol';
import { breachCausedBy } from '@krapao/settings';
import { defineApproval, requestApproval } from '@krapao/staff/server';
import { dateText } from '@krapao/texts';
import { startOfBangkokDay } from '@krapao/thai';
import { changePlan, hasFixedMeaning, pointsStaffErrors, type PlanTerms } from '../../contract';
import { plans } from '../schema';
import { t } from '../texts';
import { countChanges, planVersions } from './versions';
import { noGainingLoop, type StoreFee } from './loops';
import { firesOn, plansAt, type Plan } from './plans-at';

type Change = ParsedInput<typeof changePlan>;

export const planChange = defineApproval<Change>({
  kind: 'plan.change',
  roles: ['finance'],
  errors: changePlan.errors,
});

/** History is not rewritten, so a day that has begun means now. */
function startOf(tx: Tx, { from }: Change): Date {
  const day = from ? startOfBangkokDay(from) : tx.now();
  return day > tx.now() ? day : tx.now();
}

async function termsBefore(tx: Tx, change: Change): Promise<Plan> {
  const all = await plansAt(tx, startOf(tx, change));
  return onlyRow(all.filter(({ plan }) => plan === change.plan));
}

export async function savePlan(tx: Tx, change: Change, storeFee?: StoreFee): Promise<void> {
  const { plan, trigger, receiver } = change;
  const before = await termsBefore(tx, change);
  if (hasFixedMeaning(plan) && (trigger !== before.trigger || receiver !== before.receiver))
    throw pointsStaffErrors.refusal('plan_fixed');
  const misfit =
    (receiver === 'store_recommender' && !firesOn(trigger, 'store_payment')) ||
    (receiver === 'bot_owner' && !firesOn(trigger, 'shop_goods'));
  if (trigger && misfit) throw pointsStaffErrors.refusal('plan_mismatch');

  const effectiveFrom = startOf(tx, change);
  const loop = await breachCausedBy(tx, [noGainingLoop(storeFee)], effectiveFrom, () =>
    tx.insert(plans).values({ ...change, effectiveFrom }),
  );
  if (loop) throw pointsStaffErrors.refusal('plan_gains', loop);
}

function describe({ name, trigger, receiver, rateBasisPoints }: PlanTerms): Localized {
  if (!trigger) return t('plans.off', { name });
  const rate = `${rateBasisPoints / 100}%`;
  return t('plans.on', {
    name,
    rate,
    trigger: t(`plans.triggers.${trigger}`),
    receiver: t(`plans.receivers.${receiver}`),
  });
}

export async function proposePlan(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  change: Change,
  storeFee?: StoreFee,
): Promise<DoneOrAsked> {
  planVersions.require((await countChanges(tx))(change.plan), change.version);
  await rehearse(tx, () => savePlan(tx, change, storeFee));
  const { plan, trigger, receiver, rateBasisPoints } = change;
  const before = describe(await termsBefore(tx, change));
  const after = describe(change);
  const from = startOf(tx, change);
  return requestApproval(tx, keys, caller, planChange, {
    subject: `plan:${plan}`,
    data: change,
    details: { trigger, receiver, rateBasisPoints, from },
    summary: t('approvals.changePlan', { plan, before, after, day: dateText(from) }),
  });
}
