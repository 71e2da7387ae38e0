import { OTP_SEND_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const otpSent = z.object({
  otpRef: z.string(),
  resendAfterSeconds: z.int(),
  /** The member's mobile, masked. */
  sentTo: z.string(),
});

export const otpAnswer = { otpRef: text(16), otpPin: pinCode };

export type OtpSent = z.output<typeof otpSent>;
export type OtpAnswer = Record<keyof typeof otpAnswer, string>;

export const requestWalletOtp = defineCall({
  path: 'wallet/requestOtp',
  summary: 'After the PIN, sends the code that saves a payout account or sets the card’s PIN',
  access: 'member',
  input: z.object({ purpose: z.enum(['payout_account', 'card_pin']), pinCode }),
  output: otpSent,
  errors: [...PIN_ERRORS, ...OTP_SEND_ERRORS],
  makesStale: [],
});
