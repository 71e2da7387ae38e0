import { defineCall, instant, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { LAPSED_ERRORS } from './errors';
import { corpId, corpRole, kind, licenceState } from './fields';

const offer = z.object({
  corpId,
  name: z.string(),
  kind,
  state: z.enum(['active', 'expired', 'suspended', 'full']),
});
export type Offer = z.output<typeof offer>;

const membership = z.object({
  corpId,
  name: z.string(),
  kind,
  state: licenceState,
  lastDay: z.string(),
  corpRole,
  corpJoinDate: instant,
  supervisor: z.nullable(localized(500)),
  supervises: z.boolean(),
  capHundredths: z.int(),
  usedHundredths: z.int(),
  /** What is left of the cap, as far as the pool and the licence allow. */
  allowanceHundredths: z.int(),
});
export type Membership = z.output<typeof membership>;

export const getStanding = defineCall({
  path: 'corporate/standing',
  summary: 'The caller’s place in a corporate, and the invitations to their mobile number',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    membership: z.nullable(membership),
    invitations: z.array(offer),
    isMinor: z.boolean(),
  }),
  errors: [],
  follows: ['money'],
});
export type Standing = z.output<typeof getStanding.output>;

export const previewCode = defineCall({
  path: 'corporate/preview',
  summary: 'The corporate that an invitation code leads to',
  access: 'member',
  readOnly: true,
  input: z.object({ code: text(500) }),
  output: offer,
  errors: ['invitation_not_found'],
});

export const join = defineCall({
  path: 'corporate/join',
  summary: 'Joins with the corporate’s code, or without it on a personal invitation',
  access: 'member',
  input: z.object({ corpId, code: z.optional(text(500)) }),
  output: nothing,
  errors: [
    ...(['invitation_not_found', 'licence_full', 'already_joined', 'removed'] as const),
    ...(['account_locked', 'account_terminated'] as const),
    ...LAPSED_ERRORS,
  ],
  makesStale: [getStanding, 'money'],
});

export const decline = defineCall({
  path: 'corporate/decline',
  summary: 'Turns down a personal invitation',
  access: 'member',
  input: z.object({ corpId }),
  output: nothing,
  errors: [],
  makesStale: [getStanding],
});

export const leave = defineCall({
  path: 'corporate/leave',
  summary: 'Leaves the caller’s corporate',
  access: 'member',
  input: nothing,
  output: nothing,
  errors: ['not_joined', 'last_admin'],
  makesStale: [getStanding, 'money'],
});
