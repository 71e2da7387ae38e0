import { defineCall, nothing, text } from '@krapao/protocol';
import { requestReason } from '@krapao/staff/contract';
import * as z from 'zod/mini';

const MAX_SERIAL_NUMBER = 99_999_999;

const lastNumber = z.object({
  series: text(40),
  last: z.int().check(z.nonnegative(), z.maximum(MAX_SERIAL_NUMBER)),
});

export const getRestoreHold = defineCall({
  path: 'finance/restoreHold',
  summary: 'The gap that a restore left, while it waits for finance',
  access: 'staff',
  roles: ['finance'],
  readOnly: true,
  input: nothing,
  output: z.object({
    hold: z.nullable(
      z.object({
        /** The last ledger entry that came back. Null where there is none. */
        recordsEndAt: z.nullable(z.string()),
        restoredAt: z.string(),
        lastNumbers: z.array(lastNumber),
      }),
    ),
  }),
  errors: [],
  follows: ['queues'],
});

export const requestRelease = defineCall({
  path: 'finance/releaseRestore',
  summary: 'Asks a second person to end the hold that a restore began',
  access: 'staff',
  roles: ['finance'],
  secondPerson: ['finance.release-restore'],
  input: z.object({
    /** The last number of each series that was given before the restore. */
    lastNumbers: z.array(lastNumber),
    reason: requestReason,
  }),
  output: nothing,
  errors: ['not_held', 'last_number_too_low', 'approval_pending'],
  makesStale: [],
});
