import * as z from 'zod/mini';
import { billerId, billerView, references } from './billers';
import { defineCall, nothing, text } from '@krapao/protocol';

export const MOST_SAVED = 30;
export const SAVED_NAME_MAX_LENGTH = 60;

const savedBill = z.object({
  savedId: z.uuid(),
  name: z.string(),
  biller: billerView,
  references: z.array(z.string()),
  /** Its references cannot be typed, so each month's bill has to be scanned. */
  needsScan: z.boolean(),
  remindDay: z.nullable(z.int()),
});
export type SavedBill = z.output<typeof savedBill>;

export const listSavedBills = defineCall({
  path: 'bills/saved',
  summary: 'The caller’s saved bills',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(savedBill),
  errors: [],
});

export const saveBill = defineCall({
  path: 'bills/save',
  summary: 'Saves a bill under a name. Saving the same account again changes its name and reminder',
  access: 'member',
  input: z.object({
    billerId,
    references,
    name: text(SAVED_NAME_MAX_LENGTH).check(z.minLength(1)),
    /** The day of each month. A shorter month uses its last. */
    remindDay: z.optional(z.nullable(z.int().check(z.minimum(1), z.maximum(31)))),
  }),
  output: z.object({ savedId: z.uuid() }),
  errors: ['biller_not_served', 'reference_invalid', 'too_many_saved'],
  makesStale: [listSavedBills],
});

export const removeSavedBill = defineCall({
  path: 'bills/removeSaved',
  summary: 'Forgets a saved bill, and its reminder',
  access: 'member',
  input: z.object({ savedId: z.uuid() }),
  output: nothing,
  errors: [],
  makesStale: [listSavedBills],
});
