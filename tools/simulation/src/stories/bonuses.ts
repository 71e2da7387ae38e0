import type { Model } from '../model/model';

export type Earner = readonly [memberId: string | undefined, basisPoints: number];

export const buyersEarners = (buyer: { id: string; recommenderId?: string }): Earner[] => [
  [buyer.id, 200],
  [buyer.recommenderId, 50],
];

/** Expects the bonuses on an amount. Call the result with what still earns after each refund. */
export function expectBonuses(
  model: Model,
  earners: Earner[],
  satang: number,
): (stillEarning: number) => void {
  const paid = earners.flatMap(([id, rate]) => (id ? { id, rate } : []));
  const bonusOn = (amount: number, rate: number): number => Math.floor((amount * rate) / 10_000);
  for (const { id, rate } of paid)
    model.expect({ reason: 'bonus' }, [[id, 'points', bonusOn(satang, rate)]]);

  let earning = satang;
  return (stillEarning) => {
    for (const { id, rate } of paid)
      model.takenBack.push([id, 'points', bonusOn(stillEarning, rate) - bonusOn(earning, rate)]);
    earning = stillEarning;
  };
}
