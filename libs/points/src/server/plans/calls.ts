import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { CallOutput } from '@krapao/protocol';
import { onApproval } from '@krapao/staff/server';
import { count, gt } from 'drizzle-orm';
import { changePlan, listPlans, type Period } from '../../contract';
import { BONUS_SUMS } from '../reports/bonuses';
import { within } from '../reports/period';
import { bonuses, plans } from '../schema';
import { planChange, proposePlan, savePlan } from './change-plan';
import { countChanges, planVersions } from './versions';
import { gainingLoops, type StoreFee } from './loops';
import { plansAt } from './plans-at';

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
    for (const text of Object.values(await gainingLoops(tx.at(at), storeFee))) {
      if (!warnings.some((known) => known.text.en === text.en)) {
        warnings.push({ from: at.toISOString(), text });
      }
    }
  }
  const changesOf = await countChanges(tx);
  return {
    warnings,
    plans: (await plansAt(tx, tx.now())).map((current) => ({
      ...current,
      version: planVersions.of(changesOf(current.plan)),
      bonuses: 0,
      cost: 0,
      onHold: 0,
      ...costs.find(({ plan }) => plan === current.plan),
      upcoming: later
        .filter(({ plan }) => plan === current.plan)
        .map((change) => ({ ...change, from: change.effectiveFrom.toISOString() })),
    })),
  };
}

export function planCalls(keys: Keys, storeFee?: StoreFee): Handler[] {
  return [
    handle(listPlans, ({ db, input }) =>
      db.transaction((tx) => reportPlans(tx, input.period, storeFee)),
    ),
    handle(changePlan, ({ db, caller, input }) =>
      db.transaction((tx) => proposePlan(tx, keys, caller, input, storeFee)),
    ),
    onApproval(keys, planChange, (tx, change) => savePlan(tx, change, storeFee)),
  ];
}
