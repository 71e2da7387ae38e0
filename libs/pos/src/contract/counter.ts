import { PIN_ERRORS } from '@krapao/member/contract';
import { COUPON_ERRORS } from '@krapao/payments/contract';
import { defineCall, localized, nothing, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { award, AWARD_ERRORS, byAward, cashSale, VOID_ERRORS } from './awards';
import { OWNER_ERRORS } from './errors';
import { bill, createBill } from './qrs';
import { sale } from './sales';
import { byStore } from './stores';
import { shiftSummary, STORE_ROLES } from './team';

const atCounter = { access: 'member', whileConfined: true } as const;
const role = z.enum([...STORE_ROLES, 'owner']);

const onShift = z.extend(byStore, {
  storeName: z.string(),
  role,
  summary: shiftSummary,
  /** This shift's QRs that have not expired. */
  bills: z.array(bill),
  /** The latest. A cashier sees their own, and a manager or the owner the whole store's. */
  sales: z.array(sale),
  awards: z.array(award),
});
export type OnShift = z.output<typeof onShift>;

export const getCounter = defineCall({
  ...atCounter,
  path: 'posBackend/counter',
  summary: 'The caller’s open shift, or else the stores where they work or are invited',
  readOnly: true,
  input: nothing,
  output: z.object({
    posts: z.array(z.extend(byStore, { name: z.string(), role, accepted: z.boolean() })),
    shift: z.nullable(onShift),
    /** This session can reach nothing else without the PIN. */
    confined: z.boolean(),
  }),
  errors: [],
  follows: ['money'],
});

const changing = { ...atCounter, makesStale: [getCounter] } as const;

export const answerInvitation = defineCall({
  path: 'posBackend/answerInvitation',
  summary: 'Accepts a post at a store, or declines or leaves it',
  access: 'member',
  input: z.extend(byStore, { accept: z.boolean() }),
  output: nothing,
  errors: ['store_not_found'],
  makesStale: [getCounter],
});

export const openShift = defineCall({
  ...changing,
  path: 'posBackend/openShift',
  summary: 'Opens or resumes the caller’s shift, and confines this session to the counter',
  input: byStore,
  output: nothing,
  errors: ['other_shift_open', ...OWNER_ERRORS],
});

export const closeShift = defineCall({
  ...changing,
  path: 'posBackend/closeShift',
  summary: 'Closes the caller’s shift, withdraws its unpaid QRs, and gives its summary',
  input: nothing,
  output: shiftSummary,
  errors: ['no_shift'],
});

export const leaveCounter = defineCall({
  ...changing,
  path: 'posBackend/leaveCounter',
  summary: 'Frees this session from the counter. The shift stays open',
  input: z.object({ pinCode }),
  output: nothing,
  errors: PIN_ERRORS,
});

export const chargeAtCounter = defineCall({
  ...changing,
  path: 'posBackend/counterCharge',
  summary: 'Makes a fixed-amount QR in the caller’s shift',
  input: z.omit(createBill.input, { storeId: true }),
  output: bill,
  errors: ['no_shift', 'store_not_ready', 'store_closed', 'over_daily_limit', 'too_many_qrs'],
});

export const cancelAtCounter = defineCall({
  ...changing,
  path: 'posBackend/counterCancel',
  summary: 'Stops one of this shift’s QRs from being paid',
  input: z.object({ code: text(64) }),
  output: nothing,
  errors: ['no_shift', 'qr_unreadable', 'qr_used'],
});

export const awardAtCounter = defineCall({
  ...changing,
  path: 'posBackend/counterAward',
  summary: 'Gives points for a cash sale, or sets them aside to be claimed',
  movesValue: true,
  input: cashSale,
  output: award,
  errors: ['no_shift', ...AWARD_ERRORS],
});

export const voidAtCounter = defineCall({
  ...changing,
  path: 'posBackend/counterVoid',
  summary: 'Takes back one of today’s awards: a cashier’s own, or for a manager any',
  movesValue: true,
  input: byAward,
  output: award,
  errors: ['no_shift', ...VOID_ERRORS],
});

export const burnAtCounter = defineCall({
  ...changing,
  path: 'posBackend/counterBurn',
  summary: 'Uses up the code of an item that the store hands over',
  input: z.object({ code: text(64).check(z.minLength(1)) }),
  output: z.object({ name: localized(100) }),
  errors: ['no_shift', 'store_not_ready', 'own_code', ...COUPON_ERRORS],
});
