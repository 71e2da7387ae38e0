import { fileId, type Purpose } from '@krapao/media/contract';
import { OTP_VERIFY_ERRORS } from '@krapao/member/contract';
import { defineCall, instant, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { ACCOUNT_TYPES, BENEFICIARY_ERRORS, PREFIXES, typedBeneficiary } from './beneficiary';
import { otpAnswer } from './otp';

export const ACCOUNT_STATUSES = ['pending', 'approve', 'reject'] as const;

export const ACCOUNT_PICTURE: Purpose = {
  name: 'payout-account-picture',
  uploadedBy: 'member',
  privacy: 'encrypted',
  longestSide: 2048,
};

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
  /** Set while an approved account is still too new to be paid to. */
  usableFrom: z.nullable(instant),
  /** Finance has yet to review it. */
  inReview: z.boolean(),
  hasPicture: z.boolean(),
});

export type PayoutAccountView = z.output<typeof payoutAccount>;

const ofAccount = z.object({ accountId: z.uuid() });
/** With `accountId` it is an edit, and an empty `number` then keeps the old one. */
const entry = z.extend(typedBeneficiary, {
  accountId: z.optional(z.uuid()),
  /** An upload that shows the account's number and holder, without which finance cannot approve it. */
  pictureId: z.optional(fileId),
});

export type AccountEntry = z.output<typeof entry>;

const ENTRY_ERRORS = [
  ...BENEFICIARY_ERRORS,
  'card_not_ready',
  'account_exists',
  'too_many_accounts',
  'account_not_found',
  'cooling_off',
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
  summary:
    'Adds or changes an account. All but PromptPay by the caller’s own citizen id wait for finance',
  access: 'member',
  input: z.extend(entry, otpAnswer),
  output: payoutAccount,
  errors: [
    ...ENTRY_ERRORS,
    'file_not_found',
    ...OTP_VERIFY_ERRORS,
    'account_locked',
    'account_terminated',
  ],
  makesStale: [listPayoutAccounts],
});

export const makeMainAccount = defineCall({
  path: 'wallet/mainPayoutAccount',
  summary: 'Makes an approved account the one that a withdrawal offers first',
  access: 'member',
  input: ofAccount,
  output: nothing,
  errors: ['account_not_found', 'account_not_approved'],
  makesStale: [listPayoutAccounts],
});

export const removePayoutAccount = defineCall({
  path: 'wallet/removePayoutAccount',
  summary: 'Removes an account. A withdrawal that is under way still goes to it',
  access: 'member',
  input: ofAccount,
  output: nothing,
  errors: ['account_not_found'],
  makesStale: [listPayoutAccounts],
});

export const sendAccountPicture = defineCall({
  path: 'wallet/payoutAccountPicture',
  summary: 'Adds the picture that shows its holder to an account that is in review',
  access: 'member',
  input: z.extend(ofAccount, { pictureId: fileId }),
  output: nothing,
  errors: ['account_not_found', 'account_changed', 'file_not_found'],
  makesStale: [listPayoutAccounts],
});
