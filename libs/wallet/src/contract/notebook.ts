import { defineCall, defineErrors, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const NICKNAME_MAX_LENGTH = 50;

export const notebookErrors = defineErrors('wallet', {
  receiver_invalid: [400, 'Neither a card number nor a member id'],
  receiver_not_found: [404, 'No card belongs to that number'],
  receiver_is_self: [400, 'The receiver is the caller'],
  receiver_saved: [409, 'The receiver is already in the notebook'],
  notebook_full: [409, 'The notebook is full'],
});

const nickname = text(NICKNAME_MAX_LENGTH).check(z.minLength(1));
const saved = z.object({
  entryId: z.string(),
  nickname: z.string(),
  /** Masked. */
  name: localized(401),
  cardNo: z.string(),
});

export type SavedReceiver = z.output<typeof saved>;

export const listSavedReceivers = defineCall({
  path: 'wallet/notebook',
  summary: 'The receivers that the caller has saved, by nickname',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(saved),
  errors: [],
});

export const saveReceiver = defineCall({
  path: 'wallet/saveReceiver',
  summary: 'Saves a receiver, found by card number or member id',
  access: 'member',
  looksUpMember: true,
  input: z.object({ number: text(64), nickname }),
  output: saved,
  errors: [...notebookErrors.codes, 'account_locked', 'account_terminated'],
  makesStale: [listSavedReceivers],
});

export const renameReceiver = defineCall({
  path: 'wallet/renameReceiver',
  summary: 'Changes a saved receiver’s nickname',
  access: 'member',
  input: z.object({ entryId: z.uuid(), nickname }),
  output: nothing,
  errors: [],
  makesStale: [listSavedReceivers],
});

export const removeReceiver = defineCall({
  path: 'wallet/removeReceiver',
  summary: 'Takes a receiver out of the notebook',
  access: 'member',
  input: z.object({ entryId: z.uuid() }),
  output: nothing,
  errors: [],
  makesStale: [listSavedReceivers],
});
