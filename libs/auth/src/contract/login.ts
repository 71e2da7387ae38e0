import { PIN_ERRORS } from '@krapao/member/contract';
import {
  askedReads,
  type CallOutput,
  defineCall,
  instant,
  nothing,
  pinCode,
  readAnswers,
} from '@krapao/protocol';
import * as z from 'zod/mini';

export const login = defineCall({
  path: 'authentication/login',
  summary: 'Starts a session for the member bound to the caller’s LINE account',
  access: 'line',
  opensSession: true,
  input: z.object({ pinCode, reads: z.optional(askedReads) }),
  output: z.object({ token: z.string(), answers: z.optional(readAnswers) }),
  errors: ['member_not_found', 'account_locked', 'account_terminated', ...PIN_ERRORS],
  makesStale: [],
});

export const logout = defineCall({
  path: 'authentication/logout',
  summary: 'Ends the caller’s session',
  whileConfined: true,
  access: 'member',
  input: nothing,
  output: nothing,
  errors: [],
  makesStale: [],
});

export const getStanding = defineCall({
  path: 'authentication/standing',
  summary: 'Whether the caller can log in, and if not, why',
  access: 'line-or-member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({
    /** Null for a LINE account with no membership. */
    member: z.nullable(
      z.object({
        state: z.enum(['active', 'pin_locked', 'pin_reset_required', 'locked', 'terminated']),
        memberId: z.string(),
        mobileNo: z.string(),
        /** What staff wrote when they locked or closed the account. */
        reason: z.string(),
        lockedUntil: z.nullable(instant),
      }),
    ),
  }),
  errors: [],
});

export type Standing = NonNullable<CallOutput<typeof getStanding>['member']>;
