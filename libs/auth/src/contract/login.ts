import { PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, nothing, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';

export const login = defineCall({
  path: 'authentication/login',
  summary: 'Starts a session for the member bound to the caller’s LINE account',
  access: 'line',
  input: z.object({ pinCode }),
  output: z.object({ token: z.string() }),
  errors: ['member_not_found', 'account_locked', 'account_terminated', ...PIN_ERRORS],
});

export const logout = defineCall({
  path: 'authentication/logout',
  summary: 'Ends the caller’s session',
  access: 'member',
  input: nothing,
  output: nothing,
  errors: [],
});
