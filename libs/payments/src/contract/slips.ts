import { fileId, type Purpose } from '@krapao/media/contract';
import { defineCall, instant, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { SLIP_ERRORS } from './errors';
import { getPayment, party, paymentStep } from './payment';

export const BANK_SLIP: Purpose = {
  name: 'bank-slip',
  uploadedBy: 'member',
  privacy: 'encrypted',
  urgent: true,
  longestSide: 2560,
};

export const submitSlip = defineCall({
  path: 'payment/submitSlip',
  summary: 'Checks an uploaded bank slip with the bank, or hands an unreadable one to staff',
  access: 'member',
  input: z.object({ paymentId: text(40), fileId }),
  output: paymentStep,
  errors: ['payment_not_found', 'file_not_found', 'slip_not_expected', ...SLIP_ERRORS],
  makesStale: [getPayment, 'money'],
});

const checkedSlip = z.object({
  reference: z.string(),
  at: instant,
  asset: z.enum(['baht', 'points', 'credit']),
  amount: z.int(),
  from: z.optional(party),
  to: z.optional(party),
  /** How much of it has since gone back. */
  refunded: z.enum(['none', 'part', 'all']),
});
export type CheckedSlip = z.output<typeof checkedSlip>;

export const checkSlip = defineCall({
  path: 'genPaymentSlip/check',
  summary: 'Tells anyone who holds one of our slips whether it is real',
  access: 'public',
  readOnly: true,
  input: z.object({ reference: text(200) }),
  output: z.object({ slip: z.nullable(checkedSlip) }),
  errors: [],
});
