import { parseAmount, parseWhole } from '@krapao/thai';
import type { Split } from '../../contract/split';

export const WAYS = ['all', 'equally', 'weights', 'amounts'] as const;

/** The form as it is typed. A friend's `part` is a weight or an amount. */
export interface RequestValues {
  total: string;
  note: string;
  way: (typeof WAYS)[number];
  people: string;
  ownWeight: string;
  friends: { name: string; part: string }[];
  days: string;
}

/** What cannot be read becomes NaN, which the call's schema refuses. */
export function splitOf({ way, people, ownWeight, friends }: RequestValues): Split | undefined {
  const whole = (typed: string): number => parseWhole(typed) ?? NaN;
  if (way === 'all') return undefined;
  if (way === 'equally') return { by: way, people: whole(people) };
  if (way === 'weights')
    return {
      by: way,
      ownWeight: whole(ownWeight),
      shares: friends.map(({ name, part }) => ({ name, weight: whole(part) })),
    };
  return {
    by: way,
    shares: friends.map(({ name, part }) => ({ name, amountSatang: parseAmount(part) ?? NaN })),
  };
}
