import { picture } from '@krapao/media/contract';
import {
  cursor,
  defineCall,
  defineErrors,
  doneOrAsked,
  instant,
  localized,
  memberId,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { BENEFICIARY_ERRORS, typedBeneficiary } from './beneficiary';
import { TRANSACTION_STATUSES } from './history';
import { ACCOUNT_STATUSES, payoutAccount } from './payout-accounts';

export const walletConsoleErrors = defineErrors('wallet-console', {
  changed_meanwhile: [409, 'It has changed since it was shown'],
  picture_missing: [409, 'The member has sent no picture that shows the account’s holder'],
  payout_under_way: [409, '2C2P is still working on the payout, so it may yet be paid'],
});

export const REASON_MAX_LENGTH = 500;
export const BATCH_MAX_SIZE = 5000;

const finance = { access: 'staff', roles: ['finance'] } as const;
const reading = { ...finance, readOnly: true, errors: [] } as const;
const reason = text(REASON_MAX_LENGTH).check(z.minLength(1));
const rowId = z.int().check(z.positive(), z.maximum(2 ** 31 - 1));
const holder = { memberId: z.string(), memberName: localized(500) };

export const listAccountsToReview = defineCall({
  ...reading,
  path: 'wallet/staff/payoutAccounts',
  summary: 'Members’ payout accounts, newest first',
  /** `pending` also gives those that were approved by their typed name, and that nobody has reviewed. */
  input: z.object({ status: z.optional(z.enum(ACCOUNT_STATUSES)), cursor }),
  output: pageOf(
    z.extend(payoutAccount, {
      ...holder,
      inOwnName: z.boolean(),
      verified: z.boolean(),
      savedAt: instant,
    }),
  ),
});

export const revealAccountNumber = defineCall({
  ...finance,
  path: 'wallet/staff/payoutAccountNumber',
  repeatable: true,
  summary: 'A payout account’s whole number and picture. The view is audited',
  harmless: 'An audited view',
  input: z.object({ accountId: z.uuid() }),
  output: z.object({ number: z.string(), picture: z.nullable(picture) }),
  errors: [],
  makesStale: [],
});

export const reviewAccount = defineCall({
  ...finance,
  path: 'wallet/staff/reviewPayoutAccount',
  summary:
    'Approves a payout account as it was shown, or rejects it. One in another name takes two',
  secondPerson: ['wallet.approve-account'],
  input: z.object({ accountId: z.uuid(), revision: rowId, rejection: z.optional(reason) }),
  output: doneOrAsked,
  errors: ['changed_meanwhile', 'picture_missing', 'approval_pending'],
  makesStale: [listAccountsToReview],
});

export const listPayouts = defineCall({
  ...reading,
  path: 'wallet/staff/payouts',
  summary: 'Payouts, newest first',
  input: z.object({
    status: z.optional(z.enum(['stuck', ...TRANSACTION_STATUSES])),
    search: text(64),
    cursor,
  }),
  output: pageOf(
    z.object({
      transactionId: z.string(),
      requestId: z.string(),
      memberId: z.string(),
      amountSatang: z.int(),
      feeSatang: z.int(),
      status: z.enum(['stuck', ...TRANSACTION_STATUSES]),
      lastAnswer: z.nullable(z.string()),
      lastAnswerMeans: z.enum([
        'paid',
        'accepted',
        'rejected',
        'refused',
        'returned',
        'timed_out',
        'not_found',
        'unknown',
      ]),
      at: instant,
    }),
  ),
});

export const inquirePayout = defineCall({
  ...finance,
  path: 'wallet/staff/inquirePayout',
  summary: 'Asks 2C2P about a payout now, and acts on its answer',
  harmless: 'The provider’s answer decides',
  input: z.object({ transactionId: text(64) }),
  output: nothing,
  errors: [],
  makesStale: [listPayouts],
});

export const requestPayoutResolution = defineCall({
  ...finance,
  path: 'wallet/staff/resolvePayout',
  summary: 'Asks a second person to end a stuck payout as paid or as failed',
  secondPerson: ['wallet.resolve-payout'],
  input: z.object({ transactionId: text(64), paid: z.boolean(), reason }),
  output: nothing,
  errors: ['changed_meanwhile', 'payout_under_way', 'approval_pending'],
  makesStale: [listPayouts],
});

export const listTerminatedBalances = defineCall({
  ...reading,
  path: 'wallet/staff/terminatedBalances',
  summary: 'Terminated members who still have money on their card',
  input: nothing,
  output: z.array(z.object({ ...holder, availableSatang: z.int() })),
});

export const requestFinalPayout = defineCall({
  ...finance,
  path: 'wallet/staff/finalPayout',
  summary: 'Asks a second person to pay out a terminated member’s balance, free of charge',
  secondPerson: ['wallet.final-payout'],
  input: z.extend(typedBeneficiary, { memberId, reason }),
  output: nothing,
  errors: [
    ...BENEFICIARY_ERRORS,
    'bank_card_money',
    'debt_outstanding',
    'changed_meanwhile',
    'approval_pending',
  ],
  makesStale: [listTerminatedBalances],
});

export const listCardBatches = defineCall({
  ...reading,
  path: 'wallet/staff/cardBatches',
  summary: 'The batches of printed cards, newest first',
  input: nothing,
  output: z.array(
    z.object({
      id: z.int(),
      label: z.string(),
      size: z.int(),
      linked: z.int(),
      cancelled: z.boolean(),
      at: instant,
    }),
  ),
});

export const createCardBatch = defineCall({
  ...finance,
  path: 'wallet/staff/createCardBatch',
  summary: 'Issues the numbers for a batch of printed cards',
  harmless: 'A printed card carries no money',
  input: z.object({
    label: text(200).check(z.minLength(1)),
    size: z.int().check(z.minimum(1), z.maximum(BATCH_MAX_SIZE)),
  }),
  output: z.object({ batchId: z.int() }),
  errors: [],
  makesStale: [listCardBatches],
});

export const revealCardBatch = defineCall({
  ...finance,
  path: 'wallet/staff/cardBatchCodes',
  summary: 'The numbers and activation codes of a batch’s unused cards. The view is audited',
  harmless: 'A printed card carries no money',
  input: z.object({ batchId: rowId }),
  output: z.array(z.object({ cardNo: z.string(), activationCode: z.string() })),
  errors: [],
  makesStale: [listCardBatches],
});

export const cancelCardBatch = defineCall({
  ...finance,
  path: 'wallet/staff/cancelCardBatch',
  summary: 'Stops a batch’s unused cards from being linked',
  harmless: 'A printed card carries no money',
  input: z.object({ batchId: rowId }),
  output: nothing,
  errors: [],
  makesStale: [listCardBatches],
});
