import { defineErrors } from '@krapao/protocol';

export const billsErrors = defineErrors('bills', {
  bills_unavailable: [409, 'The service is unavailable, and nothing was charged'],
  mobile_invalid: [400, 'That is not a Thai mobile number'],
  amount_not_sold: [400, 'The network does not sell this amount'],
  code_unreadable: [400, 'That is not the barcode or QR of a bill'],
  personal_promptpay: [400, 'That is a personal PromptPay QR, and not a bill'],
  biller_not_served: [404, 'We do not take this biller’s bills'],
  barcode_needed: [400, 'This biller’s bills can only be paid by their barcode'],
  reference_invalid: [400, 'A reference is not as this biller prints it'],
  amount_out_of_range: [400, 'The amount is outside what this biller takes'],
  amount_not_as_billed: [400, 'The amount differs from the one in the bill’s code'],
  fee_changed: [409, 'The fee has changed'],
  bill_already_paid: [409, 'This bill seems to have been paid. Send paysAgain to pay it anyway'],
  order_not_found: [404, 'Top-up or bill payment not found'],
  too_many_saved: [409, 'No more bills can be saved'],
});

/** Why a code, or a biller with its references, is no bill that we can pay. */
export const BILL_ERRORS = [
  'bills_unavailable',
  'code_unreadable',
  'personal_promptpay',
  'biller_not_served',
  'barcode_needed',
  'reference_invalid',
  'amount_out_of_range',
  'amount_not_as_billed',
] as const;
