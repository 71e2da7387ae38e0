import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import {
  appLink,
  cursor,
  defineCall,
  hundredths,
  instant,
  localized,
  nothing,
  pageOf,
  pinCode,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { receipt, ticks } from './receipt';
import { split } from './split';
import { NOTE_MAX_LENGTH, ORDER_ERRORS } from './transfer';

export const LONGEST_REQUEST_DAYS = 30;

export const requestId = text(40);
export const requestDays = z._default(
  z.int().check(z.minimum(1), z.maximum(LONGEST_REQUEST_DAYS)),
  7,
);
const position = z.int().check(z.minimum(1), z.maximum(1000));

const share = z.object({
  /** From 1. */
  position: z.int(),
  name: z.string(),
  amountSatang: z.int(),
  status: z.enum(['open', 'paid', 'cancelled', 'expired']),
  /** Both only for the requester, and for whoever paid it. */
  paidBy: z.optional(localized(401)),
  transactionId: z.optional(z.string()),
  /** Of a receipt's share. Only the requester and whoever ticked it see the name. */
  ticked: z.optional(z.object({ ticks, isMine: z.boolean(), by: z.optional(localized(401)) })),
});
export type ShareView = z.output<typeof share>;

const request = z.object({
  requestId: z.string(),
  isOwn: z.boolean(),
  requester: localized(401),
  toCardNo: z.string(),
  note: z.string(),
  totalSatang: z.int(),
  /** The requester's own part, with the rounding. */
  ownSatang: z.int(),
  /** What a payer is charged on top of their share. */
  feeSatang: z.int(),
  shares: z.array(share),
  /** Where friends tick their dishes. `ownSatang` then includes what nobody has ticked. */
  dishes: z.optional(z.object({ receipt, ownTicks: ticks, isOpen: z.boolean() })),
  expiresAt: instant,
  /** Only for the requester. It also invites a stranger to join under them. */
  shareLink: z.optional(appLink),
});
export type RequestView = z.output<typeof request>;

export const listRequests = defineCall({
  path: 'wallet/requests',
  summary: 'The caller’s requests for money, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(
    z.object({
      requestId: z.string(),
      note: z.string(),
      shares: z.array(share),
      askedSatang: z.int(),
      at: instant,
    }),
  ),
  errors: [],
});

export const getRequest = defineCall({
  path: 'wallet/request',
  summary: 'A request and its shares, for its requester or for anyone who was sent its id',
  access: 'member',
  readOnly: true,
  input: z.object({ requestId }),
  output: request,
  errors: ['request_not_found'],
  follows: ['money'],
});

export const createRequest = defineCall({
  path: 'wallet/createRequest',
  summary: 'Asks for an amount, or splits a bill or one of the caller’s payments',
  access: 'member',
  input: z.object({
    totalSatang: hundredths,
    /** Left out, one person is asked for all of it. */
    split: z.optional(split),
    /** The caller's payment that is being split. The total may not be more. */
    transactionId: z.optional(text(64)),
    note: z.optional(text(NOTE_MAX_LENGTH)),
    days: requestDays,
  }),
  output: z.object({ requestId: z.string() }),
  errors: [
    'verify_identity_first',
    'card_unsupported_for_foreigners',
    'card_not_ready',
    'transaction_not_found',
    'total_too_large',
    'shares_exceed_total',
    'share_too_small',
  ],
  makesStale: [listRequests],
});

export const payShare = defineCall({
  path: 'wallet/payShare',
  summary: 'Pays one share of a request from the caller’s card, once',
  access: 'member',
  movesValue: true,
  input: z.object({
    requestId,
    position,
    pinCode,
    feeSatang: z.optional(z.int()),
    /** As it was shown. A receipt's share can change, so it is not paid without this. */
    amountSatang: z.optional(z.int()),
  }),
  output: z.object({ transactionId: z.string() }),
  errors: [
    'request_not_found',
    'share_paid',
    'share_cancelled',
    'share_expired',
    'share_changed',
    ...ORDER_ERRORS,
    ...PIN_ERRORS,
    'fee_changed',
    'receiver_balance_limit',
    ...OUTFLOW_ERRORS,
  ],
  makesStale: [],
});

export const cancelShares = defineCall({
  path: 'wallet/cancelRequest',
  summary: 'Cancels one unpaid share of the caller’s request, or all that are unpaid',
  access: 'member',
  input: z.object({ requestId, position: z.optional(position) }),
  output: nothing,
  errors: ['request_not_found', 'share_paid', 'share_expired'],
  makesStale: [getRequest, listRequests],
});

const paidByMobile = z.object({ paidByMobile: z.boolean() });

export const getReceiving = defineCall({
  path: 'wallet/receiving',
  summary: 'Whether others can send to the caller by their mobile number',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: paidByMobile,
  errors: [],
});

export const setReceiving = defineCall({
  path: 'wallet/setReceiving',
  summary: 'Lets others send to the caller by their mobile number, or stops that',
  access: 'member',
  input: paidByMobile,
  output: nothing,
  errors: ['card_not_ready'],
  makesStale: [getReceiving],
});
