import {
  NEW_PASSWORD_ERRORS,
  OTP_SEND_ERRORS,
  OTP_VERIFY_ERRORS,
  PASSWORD_ERRORS,
  PIN_ERRORS,
} from '@krapao/member/contract';
import { defineCall, nothing, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';
import { STATUS_ERRORS } from './errors';
import { otpAnswer, otpSent, password } from './fields';

export const getPasswordState = defineCall({
  path: 'authentication/passwordState',
  summary: 'Whether the caller has a password',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ hasPassword: z.boolean(), mobileNo: z.string() }),
  errors: [],
});

export const changePassword = defineCall({
  path: 'authentication/changePassword',
  summary: 'Changes the password and ends the member’s other sessions',
  access: 'member',
  input: z.object({ currentPassword: password, newPassword: password }),
  output: nothing,
  errors: [...STATUS_ERRORS, ...PASSWORD_ERRORS, 'password_unchanged'],
  makesStale: [getPasswordState],
});

export const requestPasswordOtp = defineCall({
  path: 'authentication/requestPasswordOtp',
  summary: 'Checks the PIN of a member who has no password, and sends an OTP',
  access: 'member',
  input: z.object({ pinCode }),
  output: otpSent,
  errors: ['password_already_set', ...PIN_ERRORS, ...OTP_SEND_ERRORS],
  makesStale: [],
});

export const setMissingPassword = defineCall({
  path: 'authentication/setPassword',
  summary: 'Sets a password with that OTP, and ends the member’s other sessions',
  access: 'member',
  input: z.object({ ...otpAnswer, newPassword: password }),
  output: nothing,
  errors: ['password_already_set', ...NEW_PASSWORD_ERRORS, ...STATUS_ERRORS, ...OTP_VERIFY_ERRORS],
  makesStale: [getPasswordState],
});
