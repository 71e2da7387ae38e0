import {
  coolingOff,
  getProfile,
  openRecovery,
  OTP_SEND_ERRORS,
  OTP_VERIFY_ERRORS,
  PASSWORD_ERRORS,
  securityEvent,
} from '@krapao/member/contract';
import { cursor, defineCall, instant, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';

const password = z.string().check(z.maxLength(200));
const STATUS_ERRORS = ['account_locked', 'account_terminated'] as const;

export const getSecurity = defineCall({
  path: 'pubsubAccount/security',
  summary: 'The caller’s other sessions, cooling-off and mobile number',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ otherSessions: z.int(), coolingOff, mobileNo: z.nullable(z.string()) }),
  errors: [],
  follows: ['money'],
});

export const listSecurityEvents = defineCall({
  path: 'pubsubAccount/securityEvents',
  summary: 'The caller’s logins, wrong PINs, resets and moves, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(securityEvent),
  errors: [],
});

export const endOtherSessions = defineCall({
  path: 'pubsubAccount/endOtherSessions',
  summary: 'Logs the caller out everywhere else',
  access: 'member',
  input: nothing,
  output: nothing,
  errors: [],
  makesStale: [getSecurity, listSecurityEvents],
});

export const proveByPassword = defineCall({
  path: 'pubsubAccount/proveByPassword',
  summary: 'Shows the password, so that the cooling-off can end once its 24 hours have passed',
  access: 'member',
  input: z.object({ password }),
  output: nothing,
  errors: PASSWORD_ERRORS,
  makesStale: [getSecurity, listSecurityEvents, getProfile],
});

export const requestNewMobileOtp = defineCall({
  path: 'pubsubAccount/requestNewMobileOtp',
  summary: 'Checks the password, and sends an OTP to the number that the caller wants to change to',
  access: 'member',
  input: z.object({ mobile: text(40), password }),
  output: z.object({ otpRef: z.string(), resendAfterSeconds: z.number() }),
  errors: ['mobile_invalid', 'cooling_off', ...PASSWORD_ERRORS, ...OTP_SEND_ERRORS],
  makesStale: [],
});

export const listRecoveries = defineCall({
  path: 'pubsubAccount/recoveries',
  summary: 'The changes to the caller’s mobile, password or LINE account that are waiting',
  access: 'line-or-member',
  readOnly: true,
  input: nothing,
  output: z.array(openRecovery),
  errors: [],
});

export const objectTo = defineCall({
  path: 'pubsubAccount/objectToRecovery',
  summary: 'Stops one of those. It needs no PIN, which an intruder may have changed',
  access: 'line-or-member',
  duringMaintenance: true,
  input: z.object({ recoveryId: z.uuid() }),
  output: nothing,
  errors: ['recovery_closed'],
  makesStale: [getSecurity, listSecurityEvents, listRecoveries],
});

export const changeMobile = defineCall({
  path: 'pubsubAccount/changeMobile',
  summary: 'Takes that OTP. The number changes after a delay, in which the old one is told',
  access: 'member',
  input: z.object({ mobile: text(40), otpRef: text(20), otpPin: text(6) }),
  output: z.object({ dueAt: instant }),
  errors: [
    'mobile_invalid',
    'mobile_taken',
    'cooling_off',
    'recovery_pending',
    ...STATUS_ERRORS,
    ...OTP_VERIFY_ERRORS,
  ],
  makesStale: [getSecurity, listSecurityEvents, listRecoveries],
});
