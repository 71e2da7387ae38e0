import { PIN_ERRORS } from '@krapao/member/contract';
import { appLink, defineCall, localized, nothing, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const DELETION_WORD = 'DELETE';

export const listDeletionBlockers = defineCall({
  path: 'pubsubAccount/deletionBlockers',
  summary: 'What the caller must settle before deleting the account, each with a way out',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(
    z.object({ text: localized(500), wayOut: z.object({ to: appLink, label: localized(200) }) }),
  ),
  errors: [],
  follows: ['money'],
});

export const deleteAccount = defineCall({
  path: 'pubsubAccount/deleteAccount',
  summary: 'Closes the caller’s ledger accounts and erases their personal data, for good',
  access: 'member',
  input: z.object({
    confirmation: text(50),
    pinCode,
    /** LIFF's. With it, the app's LINE login is deauthorised too. */
    lineAccessToken: z.optional(text(4000)),
  }),
  output: nothing,
  errors: [
    'deletion_not_confirmed',
    'deletion_blocked',
    'account_locked',
    'account_terminated',
    ...PIN_ERRORS,
  ],
  makesStale: [],
});
