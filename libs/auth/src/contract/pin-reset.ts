import { getMemberByUserId, OTP_SEND_ERRORS, OTP_VERIFY_ERRORS } from '@krapao/member/contract';
import { defineCall, memberId, nothing, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { STATUS_ERRORS } from './errors';
import { gender, otpAnswer } from './fields';
import { getStanding } from './login';

const CALLER_ERRORS = ['member_not_found', ...STATUS_ERRORS] as const;

export const requestOtp = defineCall({
  path: 'member_bb/requestOtp',
  summary: 'Starts a PIN reset by sending an OTP to the member’s stored number',
  access: 'line-or-member',
  successMessage: 'OTP Sent SUCCESS!!',
  topLevelFields: ['OTP_ref'],
  input: z.object({ memberId }),
  output: z.object({ OTP_ref: z.string(), resendAfterSeconds: z.number() }),
  errors: [...CALLER_ERRORS, ...OTP_SEND_ERRORS, 'answer_locked'],
  makesStale: [],
});

export const verifyOtp = defineCall({
  path: 'member_bb/verifyOtp',
  summary: 'Checks the OTP of a PIN reset. `mobile` may be masked',
  access: 'line-or-member',
  successMessage: 'verify otp success',
  input: z.object({ memberId, mobile: text(40), ...otpAnswer }),
  output: nothing,
  errors: [...CALLER_ERRORS, ...OTP_VERIFY_ERRORS, 'mobile_invalid', 'answer_locked'],
  makesStale: [],
});

export const memberAnswer = defineCall({
  path: 'member_bb/memberAnswer',
  summary: 'Checks the gender and birthdate. A wrong answer locks this step for 30 minutes',
  access: 'line-or-member',
  input: z.object({
    memberId,
    gender,
    birthDateLocal: z.string().check(z.regex(/^\d{8}$/, 'must be the Buddhist year and MMDD')),
  }),
  output: nothing,
  errors: [...CALLER_ERRORS, 'step_out_of_order', 'answer_not_correct', 'answer_locked'],
  makesStale: [],
});

export const resetNewPin = defineCall({
  path: 'member_bb/resetNewPin',
  summary: 'Sets a new PIN, once, within 10 minutes of the caller’s last step',
  access: 'line-or-member',
  successMessage: 'reset pin success',
  input: z.object({ memberId, pinCode }),
  output: nothing,
  errors: [...CALLER_ERRORS, 'step_out_of_order', 'pin_too_weak'],
  makesStale: [getStanding, getMemberByUserId],
});
