import { defineCall, localized, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const OUTSIDE_SOURCES = ['promptpay', 'bank_card', 'scb_easy', 'wechat_pay'] as const;
export const SOURCES = ['card', 'points', ...OUTSIDE_SOURCES] as const;
export type Source = (typeof SOURCES)[number];
export type OutsideSource = (typeof OUTSIDE_SOURCES)[number];

export const source = z.enum(SOURCES);

export const sourceChoice = z.object({
  source,
  /** The part that points pay beside another source. */
  pointsSatang: z.optional(z.int().check(z.nonnegative())),
  /** The rate that the member was shown. If it has changed since, nothing moves. */
  satangPerPoint: z.optional(z.int()),
});
export type SourceChoice = z.output<typeof sourceChoice>;

export const isOutside = (chosen: Source): chosen is OutsideSource =>
  chosen !== 'card' && chosen !== 'points';

/** Only a bank's app gives a slip that the bank can check. */
export const takesSlip = (chosen: Source | null): boolean =>
  chosen === 'promptpay' || chosen === 'scb_easy';

export const needsPin = (choice: SourceChoice): boolean =>
  !isOutside(choice.source) || Boolean(choice.pointsSatang);

/** The hundredths of a point that pay an amount. Rounded up, so that no loop gains value. */
export const pointsFor = (satang: number, satangPerPoint: number): number =>
  Math.ceil((satang * 100) / satangPerPoint);

const sourceOption = z.object({
  source,
  /** Of the card in satang, or of points in hundredths. */
  available: z.optional(z.int()),
  /** The part of the points that is promotional, where this seller takes those. */
  promoHundredths: z.optional(z.int()),
  satangPerPoint: z.optional(z.int()),
  /** Why it cannot pay, whatever the amount. */
  unavailable: z.optional(localized(300)),
});
export type SourceOption = z.output<typeof sourceOption>;

export const listSources = defineCall({
  path: 'payment/sources',
  summary: 'The sources that a seller takes, with the caller’s balances',
  access: 'member',
  readOnly: true,
  input: z.object({ seller: text(40) }),
  output: z.object({ options: z.array(sourceOption), mixesPoints: z.boolean() }),
  errors: [],
  follows: ['money'],
});
