import type { CsvImport } from '@krapao/csv';
import { defineCall, instant, localized, memberId, nothing, text } from '@krapao/protocol';
import { parseMobile } from '@krapao/thai';
import * as z from 'zod/mini';
import { LAPSED_ERRORS } from './errors';
import { cap, corpRole } from './fields';
import { getStanding } from './joining';

export const mobile = text(30).check(
  z.overwrite((typed) => parseMobile(typed) ?? typed),
  z.refine((typed) => parseMobile(typed) !== null, 'must be a mobile number'),
);

/** A null cap follows the corporate's default. */
const terms = z.object({ corpRole, capHundredths: z.nullable(cap) });
const invitation = z.extend(terms, { mobile });
/** Not `memberId`, which in a payload must be the caller's. */
const placement = z.extend(terms, { personId: memberId, supervisorId: z.nullable(memberId) });
const person = z.extend(placement, {
  name: localized(500),
  corpJoinDate: instant,
  usedHundredths: z.int(),
});
export type Person = z.output<typeof person>;

export const getRoster = defineCall({
  path: 'corporate/roster',
  summary: 'For an admin: the corporate’s people, invitations, code and default cap',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    code: z.string(),
    seats: z.int(),
    defaultCapHundredths: z.int(),
    people: z.array(person),
    invitations: z.array(invitation),
  }),
  errors: ['not_admin'],
  follows: ['money'],
});
export type Roster = z.output<typeof getRoster.output>;

const change = { access: 'member', output: nothing } as const;

export const invite = defineCall({
  ...change,
  path: 'corporate/invite',
  summary: 'Invites a mobile number. The reply does not say whether it is a member’s',
  looksUpMember: true,
  input: invitation,
  errors: ['not_admin', 'already_colleague', 'licence_full', ...LAPSED_ERRORS],
  makesStale: [getRoster],
});

export const withdrawInvitation = defineCall({
  ...change,
  path: 'corporate/withdrawInvitation',
  summary: 'Withdraws a personal invitation',
  input: z.object({ mobile }),
  errors: ['not_admin'],
  makesStale: [getRoster],
});

export const renewCode = defineCall({
  ...change,
  path: 'corporate/renewCode',
  summary: 'Replaces the invitation code, so that the old code and link stop working',
  input: nothing,
  errors: ['not_admin'],
  makesStale: [getRoster],
});

export const setDefaultCap = defineCall({
  ...change,
  path: 'corporate/setDefaultCap',
  summary: 'Sets the monthly cap of everyone who has none of their own',
  input: z.object({ capHundredths: cap }),
  errors: ['not_admin'],
  makesStale: [getRoster, getStanding],
});

export const updatePerson = defineCall({
  ...change,
  path: 'corporate/updatePerson',
  summary: 'Sets a person’s role, monthly cap and supervisor',
  input: placement,
  errors: ['not_admin', 'person_not_found', 'own_supervisor', 'last_admin'],
  makesStale: [getRoster, getStanding],
});

export const removePerson = defineCall({
  ...change,
  path: 'corporate/removePerson',
  summary: 'Removes a person, whose access ends at once',
  input: z.object({ personId: memberId }),
  errors: ['not_admin', 'person_not_found', 'last_admin'],
  makesStale: [getRoster, getStanding],
});

export const PEOPLE_IMPORT = {
  path: 'corporate/importPeople',
  by: 'member',
  makesStale: [getRoster],
} as const satisfies CsvImport;
