import { getProfile, OTP_SEND_ERRORS, OTP_VERIFY_ERRORS } from '@krapao/member/contract';
import { defineCall, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { listSecurityEvents } from './security';

const email = text(320);

export const sendEmailCode = defineCall({
  path: 'emailService/sendCode',
  summary: 'Sends a code to an address that the caller wants as theirs',
  access: 'member',
  input: z.object({ email }),
  output: z.object({ otpRef: z.string(), resendAfterSeconds: z.int() }),
  errors: ['email_invalid', 'email_unchanged', ...OTP_SEND_ERRORS],
  makesStale: [],
});

export const verifyEmail = defineCall({
  path: 'emailService/verify',
  summary: 'Makes the address the caller’s, given the code that was sent to it',
  access: 'member',
  input: z.object({
    email,
    otpRef: text(20),
    code: z.string().check(z.regex(/^\d{6}$/, 'must be 6 digits')),
  }),
  output: z.object({ email: z.string() }),
  errors: [
    'email_invalid',
    'email_taken',
    'account_locked',
    'account_terminated',
    ...OTP_VERIFY_ERRORS,
  ],
  makesStale: [getProfile, listSecurityEvents],
});
