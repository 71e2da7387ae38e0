import { OTP_VERIFY_ERRORS } from '@krapao/member/contract';
import { defineCall, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { ACCOUNT_TYPES, BENEFICIARY_ERRORS, PREFIXES, typedBeneficiary } from './beneficiary';
import { otpAnswer } from './otp';

export const ACCOUNT_STATUSES = ['pending', 'approve', 'reject'] as const;

export const payoutAccount = z.object({
  accountId: z.string(),
  /** Rises with each edit. */
  revision: z.int(),
  type: z.enum(ACCOUNT_TYPES),
  bankCode: z.nullable(z.string()),
  maskedNumber: z.string(),
  prefix: z.enum(PREFIXES),
  firstName: z.string(),
  lastName: z.string(),
  status: z.enum(ACCOUNT_STATUSES),
  /** Why staff rejected it. */
  reason: z.nullable(z.string()),
  isMain: z.boolean(),
});

export type PayoutAccountView = z.output<typeof payoutAccount>;

const ofAccount = z.object({ accountId: z.uuid() });
/** With `accountId` it is an edit, and an empty `number` then keeps the old one. */
const entry = z.extend(typedBeneficiary, { accountId: z.optional(z.uuid()) });

export type AccountEntry = z.output<typeof entry>;

const ENTRY_ERRORS = [
  ...BENEFICIARY_ERRORS,
  'card_not_ready',
  'account_exists',
  'too_many_accounts',
  'account_not_found',
] as const;

export const listPayoutAccounts = defineCall({
  path: 'wallet/payoutAccounts',
  summary: 'The caller’s bank and PromptPay accounts, the main one first',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(payoutAccount),
  errors: [],
});

export const checkPayoutAccount = defineCall({
  path: 'wallet/checkPayoutAccount',
  summary: 'Checks an account before an OTP is spent on it',
  access: 'member',
  readOnly: true,
  input: entry,
  output: nothing,
  errors: ENTRY_ERRORS,
});

export const savePayoutAccount = defineCall({
  path: 'wallet/savePayoutAccount',
  summary: 'Adds or changes an account. One that is not in the verified name waits for staff',
  access: 'member',
  input: z.extend(entry, otpAnswer),
  output: payoutAccount,
  errors: [...ENTRY_ERRORS, ...OTP_VERIFY_ERRORS, 'account_locked', 'account_terminated'],
});

export const makeMainAccount = defineCall({
  path: 'wallet/mainPayoutAccount',
  summary: 'Makes an approved account the one that a withdrawal offers first',
  access: 'member',
  input: ofAccount,
  output: nothing,
  errors: ['account_not_found', 'account_not_approved'],
});

export const removePayoutAccount = defineCall({
  path: 'wallet/removePayoutAccount',
  summary: 'Removes an account. A withdrawal that is under way still goes to it',
  access: 'member',
  input: ofAccount,
  output: nothing,
  errors: ['account_not_found'],
});
