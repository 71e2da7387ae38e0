import { cursor, defineCall, instant, localized, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { period } from './period';

export const INCREASE_TYPES = [
  'from_friend',
  'bonus',
  'sale',
  'refund',
  'reward',
  'old_points',
  'other_in',
] as const;

export const DECREASE_TYPES = [
  'auto_deduction',
  'to_friend',
  'buy_bot',
  'goods',
  'card_top_up',
  'bill_payment',
  'mobile_top_up',
  'ai_credit',
  'taken_back',
  'fee',
  'other_out',
] as const;

export const ENTRY_TYPES = [...INCREASE_TYPES, ...DECREASE_TYPES] as const;
export type EntryType = (typeof ENTRY_TYPES)[number];

const party = z.object({ name: localized(401), number: z.optional(z.string()) });

const entry = z.object({
  id: z.string(),
  at: instant,
  type: z.enum(ENTRY_TYPES),
  /** Negative when it left. */
  amountHundredths: z.int(),
  /** Null in the old system's history, which is no part of the ledger, and for a day's total. */
  transactionId: z.nullable(z.string()),
  from: z.optional(party),
  to: z.optional(party),
  note: z.optional(z.string()),
  /** Bonuses on other people's purchases show as one entry a day, which has no time. */
  isDayTotal: z.optional(z.literal(true)),
});
export type Entry = z.output<typeof entry>;

const filter = z.object({
  period,
  direction: z.optional(z.enum(['in', 'out'])),
  /** `bonus` also gives what was taken back of those bonuses, so that it adds up to their report. */
  type: z.optional(z.enum(ENTRY_TYPES)),
  system: z.optional(z.literal('old')),
});
export type EntryFilter = z.output<typeof filter>;

const ownReport = { access: 'member', readOnly: true, errors: [] } as const;

export const listEntries = defineCall({
  ...ownReport,
  path: 'points/entries',
  summary: 'The caller’s point entries, newest first',
  input: z.extend(filter, { cursor }),
  output: pageOf(entry),
  follows: ['money'],
});

export const totalEntries = defineCall({
  ...ownReport,
  path: 'points/totals',
  summary: 'The points in and out that a filter matches',
  input: filter,
  output: z.object({ in: z.int(), out: z.int() }),
  follows: ['money'],
});

export const getEntry = defineCall({
  ...ownReport,
  path: 'points/entry',
  summary: 'One of the caller’s entries, by its id or its transaction’s',
  input: z.object({ id: text(40) }),
  output: z.extend(entry, {
    balanceAfter: z.nullable(z.int()),
    /** How much of it has since been refunded or taken back. */
    undoneHundredths: z.int(),
    /** Of the bonus, where it is one or takes one back. */
    bonus: z.nullable(
      z.object({ plan: localized(100), rateBasisPoints: z.int(), onHold: z.boolean() }),
    ),
  }),
  errors: ['entry_not_found'],
  follows: ['money'],
});
export type EntryDetail = z.output<typeof getEntry.output>;
