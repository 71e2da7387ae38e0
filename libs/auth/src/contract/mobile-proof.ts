import {
  getMemberByUserId,
  NEW_PASSWORD_ERRORS,
  OTP_SEND_ERRORS,
  OTP_VERIFY_ERRORS,
  PASSWORD_ERRORS,
  PIN_ERRORS,
} from '@krapao/member/contract';
import { defineCall, instant, language, nothing, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { STATUS_ERRORS } from './errors';
import { mobileProof, otpAnswer, otpSent, password } from './fields';
import { getStanding } from './login';

/** What any call that takes a `mobileProof` may refuse with. */
export const PROOF_ERRORS = ['mobile_proof_expired', 'line_already_bound'] as const;

export const requestMobileOtp = defineCall({
  path: 'authentication/requestMobileOtp',
  summary: 'Sends an OTP for an unbound LINE account. The answer is the same for any number',
  access: 'line',
  input: z.object({ mobile: text(40), language }),
  output: otpSent,
  errors: ['mobile_invalid', 'line_already_bound', ...OTP_SEND_ERRORS],
  makesStale: [],
});

export const verifyMobileOtp = defineCall({
  path: 'authentication/verifyMobileOtp',
  summary: 'Checks that OTP, and only then tells whose the number is',
  access: 'line',
  input: z.object({ mobile: text(40), ...otpAnswer }),
  output: z.object({
    /** Good for 30 minutes, from this LINE account. */
    mobileProof: z.string(),
    holder: z.enum(['nobody', 'old_member', 'member']),
    /** False for a member whose password support has cleared. */
    hasPassword: z.boolean(),
  }),
  errors: ['mobile_invalid', 'line_already_bound', ...OTP_VERIFY_ERRORS],
  makesStale: [],
});

const MOVE_ERRORS = [...PROOF_ERRORS, ...STATUS_ERRORS, 'not_a_member', 'old_member'] as const;

export const moveMembership = defineCall({
  path: 'authentication/moveMembership',
  summary: 'Binds the membership of a proven mobile number to the caller’s LINE account',
  access: 'line',
  input: z.object({ mobileProof, password }),
  output: nothing,
  errors: [...MOVE_ERRORS, ...PASSWORD_ERRORS],
  makesStale: [getStanding, getMemberByUserId],
});

export const moveWithNewPassword = defineCall({
  path: 'authentication/moveWithNewPassword',
  summary: 'The same by PIN, for a member whose password support has cleared',
  access: 'line',
  input: z.object({ mobileProof, pinCode, newPassword: password }),
  output: nothing,
  errors: [...MOVE_ERRORS, ...PIN_ERRORS, 'password_already_set', ...NEW_PASSWORD_ERRORS],
  makesStale: [getStanding, getMemberByUserId],
});

export const claimRecycledNumber = defineCall({
  path: 'authentication/claimRecycledNumber',
  summary: 'Frees a proven number from its former holder’s account, unless they object in time',
  access: 'line',
  input: z.object({ mobileProof }),
  output: z.object({ freeAt: instant }),
  errors: [...PROOF_ERRORS, 'not_a_member', 'recovery_pending'],
  makesStale: [getStanding, getMemberByUserId],
});
