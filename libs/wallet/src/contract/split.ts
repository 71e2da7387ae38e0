import * as z from 'zod/mini';
import { hundredths, text } from '@krapao/protocol';

export const MOST_SHARES = 30;
export const SHARE_NAME_LENGTH = 40;
export const MOST_WEIGHT = 100;

const name = z.optional(text(SHARE_NAME_LENGTH));
const weight = z.int().check(z.minimum(0), z.maximum(MOST_WEIGHT));
const sharesOf = <Share extends z.ZodMiniType>(share: Share): z.ZodMiniArray<Share> =>
  z.array(share).check(z.minLength(1), z.maxLength(MOST_SHARES));

/** How a total is divided. `people` counts the requester, and `shares` are the others'. */
export const split = z.discriminatedUnion('by', [
  z.object({
    by: z.literal('equally'),
    people: z.int().check(z.minimum(2), z.maximum(MOST_SHARES + 1)),
  }),
  z.object({
    by: z.literal('weights'),
    ownWeight: weight,
    shares: sharesOf(z.object({ name, weight: weight.check(z.minimum(1)) })),
  }),
  z.object({
    by: z.literal('amounts'),
    shares: sharesOf(z.object({ name, amountSatang: hundredths })),
  }),
]);
export type Split = z.output<typeof split>;

/** What the others are asked for. Each is rounded down, so the requester's own part takes the odd satang. */
export function divide(totalSatang: number, how: Split): { name: string; amountSatang: number }[] {
  if (how.by === 'equally')
    return Array.from({ length: how.people - 1 }, () => ({
      name: '',
      amountSatang: Math.floor(totalSatang / how.people),
    }));
  if (how.by === 'amounts')
    return how.shares.map((share) => ({ ...share, name: share.name ?? '' }));
  const whole = how.shares.reduce((sum, share) => sum + share.weight, how.ownWeight);
  return how.shares.map((share) => ({
    name: share.name ?? '',
    amountSatang: Math.floor((totalSatang * share.weight) / whole),
  }));
}

export const sumOfShares = (shares: readonly { amountSatang: number }[]): number =>
  shares.reduce((sum, { amountSatang }) => sum + amountSatang, 0);
