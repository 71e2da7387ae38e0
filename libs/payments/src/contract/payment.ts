import { appLink, defineCall, instant, localized, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { CHOICE_ERRORS } from './errors';
import { source, sourceChoice } from './sources';

import { refundView } from './refunds';

/** `held`: the price is set aside on the card or in points, until its seller has delivered. */
export const PAYMENT_STATUSES = ['waiting', 'held', 'completed', 'timeout', 'cancelled'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

const byId = z.object({ paymentId: text(40) });

/** What a seller's call gives back, so that its screen can go on to `route`. */
export const paymentStep = z.object({
  paymentId: z.string(),
  status: z.enum(PAYMENT_STATUSES),
  /** The chooser, the waiting screen or the seller's receipt. */
  route: appLink,
});
export type PaymentStep = z.output<typeof paymentStep>;

export const party = z.object({ name: localized(401), number: z.optional(z.string()) });

const paymentView = z.extend(paymentStep, {
  seller: z.string(),
  description: localized(300),
  amountSatang: z.int(),
  /** The part of the amount that is the payer's own fee, as on a top-up. */
  ownFeeSatang: z.int(),
  /** Null until the member has chosen. */
  source: z.nullable(source),
  pointsSatang: z.int(),
  pointsHundredths: z.int(),
  /** The part of those points that is promotional. */
  promoHundredths: z.int(),
  /** Of the outside source's current QR or page. */
  reference: z.nullable(z.string()),
  expiresAt: instant,
  chooserRoute: appLink,
  receiptRoute: appLink,
  refundedSatang: z.int(),
  refunds: z.array(refundView),
  /** The payer's bank turned down the card that was tried, and the payment still waits. */
  declined: z.boolean(),
  /** Money that came late, twice or in another amount, and goes back. */
  returnedSatang: z.int(),
  slipInReview: z.boolean(),
  receipt: z.nullable(z.object({ transactionId: z.string(), at: instant, from: party, to: party })),
});
export type PaymentView = z.output<typeof paymentView>;

export const getPayment = defineCall({
  path: 'payment/status',
  summary: 'One of the caller’s payments',
  access: 'member',
  readOnly: true,
  input: byId,
  output: paymentView,
  errors: ['payment_not_found'],
});

export const pay = defineCall({
  path: 'payment/pay',
  summary: 'Pays a waiting payment by card or points, or picks its outside source',
  access: 'member',
  movesValue: true,
  input: z.extend(byId, { choice: sourceChoice, pinCode: z.optional(pinCode) }),
  output: paymentStep,
  errors: ['payment_not_found', 'payment_ended', 'payment_completed', ...CHOICE_ERRORS],
  makesStale: [getPayment],
});

export const getInstructions = defineCall({
  path: 'payment/instructions',
  summary: 'The QR or link by which to pay, fetched from the provider on first use',
  access: 'member',
  readOnly: true,
  input: z.object({ reference: text(40) }),
  output: z.object({ qr: z.optional(z.string()), url: z.optional(z.string()) }),
  errors: ['payment_not_found', 'payment_ended', 'provider_unavailable'],
});

export const checkPayment = defineCall({
  path: 'payment/check',
  summary: 'Asks the provider now whether a payment has been made',
  access: 'member',
  input: byId,
  output: paymentStep,
  errors: ['payment_not_found', 'provider_unavailable'],
  makesStale: [getPayment, 'money'],
});

export const cancelPayment = defineCall({
  path: 'payment/cancel',
  summary: 'Gives up a waiting payment',
  access: 'member',
  input: byId,
  output: paymentStep,
  errors: ['payment_not_found', 'payment_completed'],
  makesStale: [getPayment, 'money'],
});
