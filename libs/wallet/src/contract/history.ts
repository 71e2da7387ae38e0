import { cursor, defineCall, instant, localized, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { month } from './month';

export const TRANSACTION_TYPES = ['top_up', 'withdraw', 'transfer', 'receive', 'payment'] as const;
export const TRANSACTION_STATUSES = ['success', 'pending', 'fail', 'refund'] as const;

const party = z.optional(z.object({ name: localized(401), number: z.optional(z.string()) }));

export const cardTransaction = z.object({
  transactionId: z.string(),
  type: z.enum(TRANSACTION_TYPES),
  status: z.enum(TRANSACTION_STATUSES),
  /** Negative when it leaves the card. The fee comes on top. */
  amountSatang: z.int(),
  /** Negative when it comes back, and 0 for what failed. */
  feeSatang: z.int(),
  /** How much of each has since gone back. With all of the amount, the status is `refund`. */
  refundedSatang: z.int(),
  refundedFeeSatang: z.int(),
  /** Of a top-up that waits or has ended unpaid. It is also the `transactionId`. */
  paymentId: z.optional(z.string()),
  at: instant,
  from: party,
  to: party,
  note: z.optional(z.string()),
});

export type CardTransaction = z.output<typeof cardTransaction>;

export const isSplittable = ({ type, status }: CardTransaction): boolean =>
  status === 'success' && (type === 'payment' || type === 'transfer');

export const listTransactions = defineCall({
  path: 'wallet/history',
  summary: 'The card’s transactions, newest first',
  access: 'member',
  readOnly: true,
  quick: true,
  input: z.object({
    type: z.optional(z.enum(TRANSACTION_TYPES)),
    status: z.optional(z.enum(TRANSACTION_STATUSES)),
    /** Only what moved money in that month, as its statement shows. */
    month: z.optional(month),
    limit: z._default(z.int().check(z.minimum(1), z.maximum(100)), 30),
    cursor,
  }),
  output: pageOf(cardTransaction),
  errors: [],
  follows: ['money'],
});

export const getTransaction = defineCall({
  path: 'wallet/transaction',
  summary: 'One of the card’s transactions',
  access: 'member',
  readOnly: true,
  input: z.object({ transactionId: text(64) }),
  output: cardTransaction,
  errors: ['transaction_not_found'],
  follows: ['money'],
});
