import {
  defineCall,
  downloadLink,
  hundredths,
  instant,
  nothing,
  text,
  type AppLink,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { OWNER_ERRORS } from './errors';
import { getPulse } from './sales';
import { byStore } from './stores';

export const QR_LIMITS = { noteLength: 100, unpaid: 50 } as const;

/** A store's QR holds a link to this route, so that it works from any camera. */
export const qrRoute = (code: string): AppLink => `/scan_with_point?qr=${code}`;

export const bill = z.object({
  code: z.string(),
  amountSatang: z.int(),
  note: z.string(),
  expiresAt: instant,
  paid: z.boolean(),
});
export type Bill = z.output<typeof bill>;

export const listQrs = defineCall({
  path: 'posBackend/qrs',
  summary: 'A store’s standing QR, and its fixed-amount QRs that have not expired',
  access: 'member',
  readOnly: true,
  input: byStore,
  output: z.object({ standingCode: z.nullable(z.string()), bills: z.array(bill) }),
  errors: ['store_not_found'],
  follows: ['money'],
});

export const createStandingQr = defineCall({
  path: 'posBackend/createStandingQr',
  summary: 'Makes the QR that a store prints, unless it has one',
  access: 'member',
  input: byStore,
  output: z.object({ code: z.string() }),
  errors: OWNER_ERRORS,
  makesStale: [listQrs, getPulse],
});

export const createBill = defineCall({
  path: 'posBackend/createFixedQr',
  summary: 'Makes a QR for one payment of a fixed amount, which expires',
  access: 'member',
  input: z.extend(byStore, {
    amountSatang: hundredths,
    note: z.optional(text(QR_LIMITS.noteLength)),
  }),
  output: bill,
  errors: ['store_not_ready', 'store_closed', 'over_daily_limit', 'too_many_qrs', ...OWNER_ERRORS],
  makesStale: [listQrs, getPulse],
});

export const deleteQr = defineCall({
  path: 'posBackend/deleteQr',
  summary: 'Stops a QR from being paid',
  access: 'member',
  input: z.extend(byStore, { code: text(64) }),
  output: nothing,
  errors: ['qr_unreadable', 'qr_used', ...OWNER_ERRORS],
  makesStale: [listQrs, getPulse],
});

export const posterLink = defineCall({
  path: 'posBackend/posterLink',
  summary: 'A link to the standing QR as an A4 PDF',
  access: 'member',
  readOnly: true,
  input: byStore,
  output: downloadLink,
  errors: ['store_not_found'],
});
