import * as z from 'zod/mini';
import { hundredths, text } from '@krapao/protocol';

export const RECEIPT_LIMITS = {
  lines: 100,
  nameLength: 60,
  portions: 30,
  roundingSatang: 99,
} as const;

const amount = hundredths.check(z.maximum(100_000_000));
const orNone = z._default(z.int().check(z.minimum(0), z.maximum(100_000_000)), 0);
// A direction mark in a name would turn round the price that is shown after it.
const dishName = text(RECEIPT_LIMITS.nameLength).check(
  z.overwrite((name) => name.replace(/\p{Bidi_Control}/gu, '').trim()),
  z.minLength(1),
);
export const portionCount = z.int().check(z.minimum(1), z.maximum(RECEIPT_LIMITS.portions));

/** A restaurant's bill. Its total is the request's. */
export const receipt = z.object({
  lines: z
    .array(
      z.object({
        name: dishName,
        /** Of the whole line. */
        amountSatang: amount,
        /** The equal parts that can be ticked: three beers, or one soup for three. */
        portions: z._default(portionCount, 1),
      }),
    )
    .check(z.minLength(1), z.maxLength(RECEIPT_LIMITS.lines)),
  discountSatang: orNone,
  serviceSatang: orNone,
  vatSatang: orNone,
  /** The prices already hold the VAT, so it is not added. */
  vatIncluded: z._default(z.boolean(), false),
  /** What the till added to reach a round total, or took off. */
  roundingSatang: z._default(
    z
      .int()
      .check(z.minimum(-RECEIPT_LIMITS.roundingSatang), z.maximum(RECEIPT_LIMITS.roundingSatang)),
    0,
  ),
});
export type Itemised = z.output<typeof receipt>;

/** The portions that somebody had of each line, in the lines' order. */
export const ticks = z
  .array(z.int().check(z.minimum(0), z.maximum(RECEIPT_LIMITS.portions)))
  .check(z.maxLength(RECEIPT_LIMITS.lines));
export type Ticks = readonly number[];

const sum = (figures: readonly number[]): number => figures.reduce((all, one) => all + one, 0);
const pricesOf = ({ lines }: Itemised): number[] => lines.map(({ amountSatang }) => amountSatang);

export const totalOf = (bill: Itemised): number =>
  sum(pricesOf(bill)) -
  bill.discountSatang +
  bill.serviceSatang +
  (bill.vatIncluded ? 0 : bill.vatSatang) +
  bill.roundingSatang;

/** Each line with its part of the discount, service and VAT. By largest remainder, they make the total exactly. */
export function costsOf(bill: Itemised): number[] {
  const prices = pricesOf(bill);
  // A price times the total may pass 2^53.
  const total = BigInt(totalOf(bill));
  const whole = BigInt(sum(prices));
  const parts = prices.map((price) => ({
    cost: Number((BigInt(price) * total) / whole),
    remainder: Number((BigInt(price) * total) % whole),
  }));
  const odd = Number(total) - sum(parts.map(({ cost }) => cost));
  for (const part of [...parts].sort((a, b) => b.remainder - a.remainder).slice(0, odd))
    part.cost++;
  return parts.map(({ cost }) => cost);
}

const partOf = ({ lines }: Itemised, amounts: number[], had: Ticks): number =>
  sum(
    lines.map(({ portions }, line) =>
      Math.floor(((amounts[line] ?? 0) * (had[line] ?? 0)) / portions),
    ),
  );

/**
 * What these ticks cost. It rests on nobody else's, so a share can be paid before the others have
 * ticked. A part of a dish is rounded down, and the requester takes the odd satang.
 */
export const costOfTicks = (bill: Itemised, had: Ticks): number => partOf(bill, costsOf(bill), had);

/** The same at the menu's prices, before the discount, service and VAT. */
export const priceOfTicks = (bill: Itemised, had: Ticks): number =>
  partOf(bill, pricesOf(bill), had);

/** The portions of each line that none of these has ticked. */
export const portionsLeft = ({ lines }: Itemised, taken: readonly Ticks[]): number[] =>
  lines.map(({ portions }, line) => portions - sum(taken.map((had) => had[line] ?? 0)));
