import { type CallOutput, defineCall, localized, nothing, text } from '@krapao/protocol';
import { cleanTyped, parseDigits, parseMobile } from '@krapao/thai';
import * as z from 'zod/mini';

/** The `kind`s of our two sellers in `payments`. */
export const SELLERS = { mobile: 'mobile_top_up', bill: 'bill_payment' } as const;
export type OrderKind = keyof typeof SELLERS;

export const NETWORKS = ['ais', 'true', 'dtac'] as const;
export type Network = (typeof NETWORKS)[number];
export const network = z.enum(NETWORKS);

export const BILLER_GROUPS = ['electricity', 'water', 'phone', 'other'] as const;
export type BillerGroup = (typeof BILLER_GROUPS)[number];

/** How soon the biller's own books show a payment. */
export const POSTING_TIMES = ['at_once', 'half_hour', 'four_hours', 'two_bank_days'] as const;
export type PostingTime = (typeof POSTING_TIMES)[number];

export const billerId = text(40);

/** By their place on the bill, with an empty text for one that is not used. */
export const references = z.array(text(60)).check(z.maxLength(3));

const referenceField = z.object({
  place: z.int(),
  label: localized(200),
  /** A number of so many digits, or a mobile. Without it, up to 20 letters and digits. */
  form: z.optional(z.union([z.int(), z.literal('mobile')])),
  /** It is new on each bill, so it is not saved. */
  isMonthly: z.optional(z.boolean()),
});
export type ReferenceField = z.output<typeof referenceField>;

/** A reference as people type it, or null if it cannot be this one. */
export function parseReference(
  { form }: Pick<ReferenceField, 'form'>,
  typed: string,
): string | null {
  if (form === 'mobile') return parseMobile(typed);
  if (form) return parseDigits(typed, form);
  const compact = cleanTyped(typed)
    .replace(/[ ./-]/g, '')
    .toUpperCase();
  return /^[0-9A-Z]{1,20}$/.test(compact) ? compact : null;
}

export const billerView = z.object({
  billerId: z.string(),
  name: localized(200),
  group: z.enum(BILLER_GROUPS),
  fields: z.array(referenceField),
  barcodeOnly: z.boolean(),
  minSatang: z.int(),
  maxSatang: z.int(),
  feeSatang: z.int(),
  postsIn: z.enum(POSTING_TIMES),
});
export type BillerView = z.output<typeof billerView>;

export const listBillers = defineCall({
  path: 'bills/billers',
  summary: 'The billers whose bills we take, and whether any can be paid now',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ isAvailable: z.boolean(), billers: z.array(billerView) }),
  errors: [],
});

export const getMobileOffer = defineCall({
  path: 'bills/mobileOffer',
  summary: 'The networks that can be topped up now with their amounts, and the caller’s numbers',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    networks: z.array(
      z.object({
        network,
        name: localized(200),
        amountsSatang: z.array(z.int()),
        feeSatang: z.int(),
      }),
    ),
    /** Their own first, masked, and then the latest that they topped up. */
    numbers: z.array(
      z.object({ mobile: z.string(), isOwn: z.boolean(), network: z.nullable(network) }),
    ),
  }),
  errors: [],
  follows: ['money'],
});
export type MobileOffer = CallOutput<typeof getMobileOffer>;
