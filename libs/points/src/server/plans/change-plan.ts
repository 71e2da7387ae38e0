import { onlyRow, rehearse, type Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Localized, ParsedInput } from '@krapao/protocol';
import { breachCausedBy } from '@krapao/settings';
import { defineApproval, requestApproval } from '@krapao/staff/server';
import { formatDate, startOfBangkokDay } from '@krapao/thai';
import {
  changePlan,
  hasFixedMeaning,
  pointsStaffErrors,
  type BonusReceiver,
  type PlanTerms,
  type Trigger,
} from '../../contract';
import { plans } from '../schema';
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

const TRIGGER_NAMES: Record<Trigger, Localized> = {
  purchase: { th: 'สินค้าและการจ่ายร้านค้า', en: 'goods and store payments' },
  shop_goods: { th: 'สินค้า', en: 'shop goods' },
  store_payment: { th: 'การจ่ายร้านค้า', en: 'store payments' },
  top_up: { th: 'การเติมเงิน', en: 'top-ups' },
  service: { th: 'บริการ', en: 'services' },
  bill_payment: { th: 'การจ่ายบิล', en: 'bill payments' },
};

const RECEIVER_NAMES: Record<BonusReceiver, Localized> = {
  buyer: { th: 'ผู้ซื้อ', en: 'the buyer' },
  buyer_recommender: { th: 'ผู้แนะนำของผู้ซื้อ', en: 'the buyer’s recommender' },
  store_recommender: { th: 'ผู้แนะนำของเจ้าของร้าน', en: 'the owner’s recommender' },
  bot_owner: { th: 'เจ้าของบอท', en: 'the bot’s owner' },
};

function describe({ name, trigger, receiver, rateBasisPoints }: PlanTerms): Localized {
  if (!trigger) return { th: `“${name.th}” ปิดอยู่`, en: `“${name.en}”, off` };
  const rate = `${rateBasisPoints / 100}%`;
  return {
    th: `“${name.th}” ${rate} ของ${TRIGGER_NAMES[trigger].th} ให้${RECEIVER_NAMES[receiver].th}`,
    en: `“${name.en}”, ${rate} of ${TRIGGER_NAMES[trigger].en} to ${RECEIVER_NAMES[receiver].en}`,
  };
}

export async function proposePlan(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  change: Change,
  storeFee?: StoreFee,
): Promise<DoneOrAsked> {
  await rehearse(tx, () => savePlan(tx, change, storeFee));
  const { plan, trigger, receiver, rateBasisPoints } = change;
  const before = describe(await termsBefore(tx, change));
  const after = describe(change);
  const from = startOf(tx, change);
  return requestApproval(tx, keys, caller, planChange, {
    subject: `plan:${plan}`,
    data: change,
    details: { trigger, receiver, rateBasisPoints, from },
    summary: {
      th: `${plan}: ${before.th} → ${after.th} ตั้งแต่ ${formatDate(from, 'th')}`,
      en: `${plan}: ${before.en} → ${after.en}, from ${formatDate(from, 'en')}`,
    },
  });
}
