import type { Tx } from '@krapao/db';
import { defineSetting, pastChanges, readSettings, type Setting } from '@krapao/settings';
import { PLANS } from '../../contract';
import { t } from '../texts';

/** By plan. Which bonuses bear withholding tax is for the operator's accountant to say. */
export const withholdingRates: Record<string, Setting<number>> = Object.fromEntries(
  PLANS.map((plan) => [
    plan,
    defineSetting({
      key: `points.withholding.${plan}`,
      kind: 'basisPoints',
      label: t('settings.withholding', { plan }),
      initial: 0,
      range: [0, 3500],
    }),
  ]),
);

/** A bonus is worth what a point was when it was paid. `period` counts the changes of rate before it. */
const EARNED = `
  select member_id as "memberId", plan, period, floor(sum(amount::numeric * satang_per_point) / 100)::bigint as satang
    from (select distinct member_id from points.bonuses
           where member_id > $3 and at >= $1 and at < $2 and amount > 0 order by member_id limit $4) people
    join points.bonuses using (member_id), width_bucket(at, $5::timestamptz[]) as period
   where at >= $1 and at < $2 and amount > 0 group by 1, 2, 3 order by 1, 2, 3`;

interface Earned {
  memberId: string;
  plan: string;
  earnedSatang: number;
  withholdingSatang: number;
}

/** The port of `finance`. What was taken back is left out, and each bonus has the rate of its own day. */
export async function bonusesToWithhold(
  tx: Tx,
  {
    from,
    until,
    afterMemberId,
    limit,
  }: { from: Date; until: Date; afterMemberId: string; limit: number },
): Promise<Earned[]> {
  const changes = new Set([from.toISOString()]);
  for (const { key } of Object.values(withholdingRates))
    for (const change of await pastChanges(tx, key))
      if (new Date(change.from) > from) changes.add(change.from);
  const starts = [...changes].sort();
  const rates: Record<string, number>[] = [];
  for (const start of starts)
    rates.push(await readSettings(tx.at(new Date(start)), withholdingRates));

  const parts = await tx.query<{ memberId: string; plan: string; period: number; satang: number }>(
    EARNED,
    [from, until, afterMemberId, limit, starts],
  );
  const earned: Earned[] = [];
  for (const { memberId, plan, period, satang } of parts) {
    const last = earned.at(-1);
    const same =
      last?.memberId === memberId && last.plan === plan
        ? last
        : { memberId, plan, earnedSatang: 0, withholdingSatang: 0 };
    if (same !== last) earned.push(same);
    same.earnedSatang += satang;
    same.withholdingSatang += Math.round((satang * (rates[period - 1]?.[plan] ?? 0)) / 10_000);
  }
  return earned;
}
