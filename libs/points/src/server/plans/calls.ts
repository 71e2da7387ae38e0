import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { CallOutput, ParsedInput } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { startOfBangkokDay } from '@krapao/thai';
import { count, gt } from 'drizzle-orm';
import {
  changePlan,
  hasFixedMeaning,
  listPlans,
  pointsStaffErrors,
  type Period,
} from '../../contract';
import { BONUS_SUMS } from '../reports/bonuses';
import { within } from '../reports/period';
import { bonuses, plans } from '../schema';
import { gainingLoops, type StoreFee } from './loops';
import { firesOn, plansAt } from './plans-at';

async function reportPlans(
  tx: Tx,
  period: Period | undefined,
  storeFee?: StoreFee,
): Promise<CallOutput<typeof listPlans>> {
  const costs = await tx
    .select({
      plan: bonuses.plan,
      bonuses: count(),
      cost: BONUS_SUMS.amount,
      onHold: BONUS_SUMS.onHold,
    })
    .from(bonuses)
    .where(within(bonuses.at, period, tx.now()))
    .groupBy(bonuses.plan);
  const scheduled = await tx
    .select()
    .from(plans)
    .where(gt(plans.effectiveFrom, tx.now()))
    .orderBy(plans.effectiveFrom, plans.id);

  // A second change for the same day replaces the first.
  const later = scheduled.filter(
    (change) =>
      !scheduled.some(
        ({ id, plan, effectiveFrom }) =>
          id > change.id && plan === change.plan && +effectiveFrom === +change.effectiveFrom,
      ),
  );
  const warnings: CallOutput<typeof listPlans>['warnings'] = [];
  for (const at of [tx.now(), ...later.map(({ effectiveFrom }) => effectiveFrom)]) {
    for (const text of await gainingLoops(tx.at(at), storeFee)) {
      if (!warnings.some((known) => known.text.en === text.en)) {
        warnings.push({ from: at.toISOString(), text });
      }
    }
  }
  return {
    warnings,
    plans: (await plansAt(tx, tx.now())).map((current) => ({
      ...{ ...current, bonuses: 0, cost: 0, onHold: 0 },
      ...costs.find(({ plan }) => plan === current.plan),
      upcoming: later
        .filter(({ plan }) => plan === current.plan)
        .map((change) => ({ ...change, from: change.effectiveFrom.toISOString() })),
    })),
  };
}

async function savePlan(tx: Tx, { from, ...terms }: ParsedInput<typeof changePlan>): Promise<Date> {
  const current = (await plansAt(tx, tx.now())).find(({ plan }) => plan === terms.plan);
  const { trigger, receiver } = terms;
  if (
    hasFixedMeaning(terms.plan) &&
    (trigger !== current?.trigger || receiver !== current.receiver)
  ) {
    throw pointsStaffErrors.refusal('plan_fixed');
  }
  const misfit =
    (receiver === 'store_recommender' && !firesOn(trigger, 'store_payment')) ||
    (receiver === 'bot_owner' && !firesOn(trigger, 'shop_goods'));
  if (trigger && misfit) throw pointsStaffErrors.refusal('plan_mismatch');

  // History is not rewritten, so a day that has begun means now.
  const day = from ? startOfBangkokDay(from) : tx.now();
  const effectiveFrom = day > tx.now() ? day : tx.now();
  await tx.insert(plans).values({ ...terms, effectiveFrom });
  return effectiveFrom;
}

export function planCalls(storeFee?: StoreFee): Handler[] {
  return [
    handle(listPlans, ({ db, input }) =>
      db.transaction((tx) => reportPlans(tx, input.period, storeFee)),
    ),
    handle(changePlan, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const from = await savePlan(tx, input);
        const { plan, trigger, receiver, rateBasisPoints } = input;
        const details = { trigger, receiver, rateBasisPoints, from };
        await recordAudit(tx, caller, { action: 'plan.change', subject: `plan:${plan}`, details });
        return {};
      }),
    ),
  ];
}
