import { picture } from '@krapao/media/contract';
import { defineCall, hundredths, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { portionCount, receipt, RECEIPT_LIMITS, ticks } from './receipt';
import { getRequest, listRequests, requestDays, requestId } from './requests';
import { NOTE_MAX_LENGTH } from './transfer';

const scannedReceipt = z.object({
  place: z.string(),
  lines: z.array(z.object({ name: z.string(), quantity: z.int(), amountSatang: z.int() })),
  discountSatang: z.int(),
  serviceSatang: z.int(),
  vatSatang: z.int(),
  vatIncluded: z.boolean(),
  totalSatang: z.int(),
  photos: z.array(picture),
});
export type ScannedReceipt = z.output<typeof scannedReceipt>;

export const getScannedReceipt = defineCall({
  path: 'wallet/scannedReceipt',
  summary: 'What AI read from a receipt of the caller’s, for them to check. It need not add up',
  access: 'member',
  readOnly: true,
  input: z.object({ scanId: z.uuid() }),
  output: scannedReceipt,
  errors: ['scan_not_found'],
});

export const splitReceipt = defineCall({
  path: 'wallet/splitReceipt',
  summary:
    'Makes a request in which friends tick their dishes, if the receipt adds up to its total',
  access: 'member',
  input: z.object({
    receipt,
    totalSatang: hundredths,
    note: z.optional(text(NOTE_MAX_LENGTH)),
    days: requestDays,
  }),
  output: z.object({ requestId: z.string() }),
  errors: [
    'verify_identity_first',
    'card_unsupported_for_foreigners',
    'card_not_ready',
    'total_too_large',
    'receipt_unbalanced',
  ],
  makesStale: [listRequests],
});

export const tickDishes = defineCall({
  path: 'wallet/tickDishes',
  summary: 'Sets the caller’s unpaid dishes on a receipt, and gives the share that they make',
  access: 'member',
  input: z.object({ requestId, ticks }),
  /** None for the requester, or when nothing is ticked. */
  output: z.object({ share: z.optional(z.object({ position: z.int(), amountSatang: z.int() })) }),
  errors: [
    'verify_identity_first',
    'card_unsupported_for_foreigners',
    'card_not_ready',
    'request_not_found',
    'share_expired',
    'dish_taken',
    'share_too_small',
    'too_many_shares',
  ],
  makesStale: [getRequest, listRequests],
});

export const divideDish = defineCall({
  path: 'wallet/divideDish',
  summary: 'Changes how many portions a line of the caller’s receipt has, until one is paid for',
  access: 'member',
  input: z.object({
    requestId,
    /** From 0. */
    line: z.int().check(z.minimum(0), z.maximum(RECEIPT_LIMITS.lines - 1)),
    portions: portionCount,
  }),
  output: nothing,
  errors: ['request_not_found', 'share_expired', 'dish_paid', 'portions_ticked', 'share_too_small'],
  makesStale: [getRequest, listRequests],
});
