import {
  defineCall,
  defineErrors,
  doneOrAsked,
  instant,
  localized,
  memberId,
  nothing,
  text,
} from '@krapao/protocol';
import { parseMobile } from '@krapao/thai';
import * as z from 'zod/mini';
import { coolingOff, openRecovery } from './security';
import { parseAnyMobile } from './typed-input';

export const supportErrors = defineErrors('member-console', {
  status_changed: [409, 'The member’s status does not allow this'],
  mobile_invalid: [400, 'The mobile number is invalid'],
  mobile_taken: [409, 'The mobile number belongs to a member'],
  own_recovery: [403, 'Those who asked for and approved a recovery cannot allow it'],
  no_identity: [404, 'The member has no identity number'],
});

export const SUPPORT_STATUSES = ['active', 'locked', 'terminated'] as const;
export const FOUND_MEMBERS_LIMIT = 200;
export const REASON_MAX_LENGTH = 500;

/** Only a foreigner may have a number from another country. */
export function parseMobileOf(nationality: string, typed: string): string | null {
  return (nationality === 'TH' ? parseMobile : parseAnyMobile)(typed);
}

const forSupport = { access: 'staff', roles: ['support'] } as const;
/** Those who look into what happened to a member's money. */
const forLookUp = { access: 'staff', roles: ['support', 'finance', 'risk'] } as const;
const forLocking = { access: 'staff', roles: ['support', 'risk'] } as const;
const withReason = { memberId, reason: text(REASON_MAX_LENGTH).check(z.minLength(1)) };

const listed = {
  id: z.string(),
  name: localized(500),
  mobile: z.string(),
  status: z.enum(SUPPORT_STATUSES),
  tier: z.enum(['unverified', 'verified']),
  registeredAt: instant,
};
const found = z.object(listed);
const secretState = z.enum(['set', 'blocked', 'none']);

const details = z.object({
  ...listed,
  statusReason: z.nullable(z.string()),
  email: z.nullable(z.string()),
  emailVerified: z.boolean(),
  nationality: z.string(),
  birthDate: z.string(),
  promotionCode: z.string(),
  identityKind: z.nullable(z.enum(['citizen', 'passport'])),
  pin: secretState,
  password: secretState,
  coolingOff,
  recoveries: z.array(openRecovery),
});

export type FoundMember = z.output<typeof found>;
export type MemberDetails = z.output<typeof details>;

export const searchMembers = defineCall({
  ...forLookUp,
  path: 'linepx/support/search',
  summary:
    'The newest members that match an id, mobile, identity number, email, name, promotion code, card number or reference',
  readOnly: true,
  input: z.object({
    search: text(200),
    status: z.optional(z.enum(SUPPORT_STATUSES)),
    /** The list goes on after this member. */
    after: z.optional(memberId),
  }),
  /** Mobiles are masked. */
  output: z.array(found),
  errors: [],
});

export const viewMember = defineCall({
  ...forLookUp,
  path: 'linepx/support/member',
  summary: 'One member, without their identity number. Each view is audited',
  readOnly: true,
  input: z.object({ memberId }),
  output: details,
  errors: [],
});

export const viewIdentity = defineCall({
  ...forSupport,
  path: 'linepx/support/identity',
  repeatable: true,
  summary: 'A member’s citizen id or passport number. Each view is audited',
  harmless: 'An audited view',
  input: z.object({ memberId }),
  output: z.object({ number: z.string() }),
  errors: ['no_identity'],
  makesStale: [viewMember],
});

export const restrictMember = defineCall({
  ...forLocking,
  path: 'linepx/support/restrict',
  summary: 'Locks or terminates a member, who is logged out and shown the reason',
  harmless: 'It stops an account, and its money stays there',
  input: z.object({
    ...withReason,
    status: z.enum(['locked', 'terminated']),
    /** For staff alone. */
    internalReason: z.optional(text(REASON_MAX_LENGTH)),
  }),
  output: nothing,
  errors: ['status_changed'],
  makesStale: [viewMember],
});

export const unlockMember = defineCall({
  ...forSupport,
  path: 'linepx/support/unlock',
  summary: 'Lifts a lock by staff, and a lock-out for wrong PINs or passwords',
  harmless: 'The member still needs their LINE account and PIN',
  input: z.object(withReason),
  output: nothing,
  errors: ['status_changed'],
  makesStale: [viewMember],
});

export const requestMobileChange = defineCall({
  ...forSupport,
  path: 'linepx/support/requestMobileChange',
  summary: 'Asks a second person to approve replacing a lost mobile number',
  secondPerson: ['member.change-mobile'],
  input: z.object({ ...withReason, mobile: text(64) }),
  output: doneOrAsked,
  errors: ['mobile_invalid', 'mobile_taken', 'approval_pending'],
  makesStale: [viewMember],
});

export const requestPasswordClearing = defineCall({
  ...forSupport,
  path: 'linepx/support/requestPasswordClearing',
  summary: 'Asks a second person to approve clearing a forgotten password',
  secondPerson: ['member.clear-password'],
  input: z.object(withReason),
  output: doneOrAsked,
  errors: ['approval_pending'],
  makesStale: [viewMember],
});

export const requestReopening = defineCall({
  ...forSupport,
  path: 'linepx/support/requestReopening',
  summary: 'Asks a second person to approve undoing a termination',
  secondPerson: ['member.reopen'],
  input: z.object(withReason),
  output: doneOrAsked,
  errors: ['status_changed', 'approval_pending'],
  makesStale: [viewMember],
});

export const requestLineRelease = defineCall({
  ...forSupport,
  path: 'linepx/support/requestLineRelease',
  summary:
    'Asks a second person to approve unbinding a lost LINE account, so that the member can claim anew',
  secondPerson: ['member.release-line'],
  input: z.object(withReason),
  output: doneOrAsked,
  errors: ['approval_pending'],
  makesStale: [viewMember],
});

export const requestIdentityRelease = defineCall({
  ...forSupport,
  path: 'linepx/support/requestIdentityRelease',
  summary: 'Asks a second person to approve taking an identity number off an unverified member',
  secondPerson: ['member.release-identity'],
  input: z.object(withReason),
  output: doneOrAsked,
  errors: ['status_changed', 'approval_pending'],
  makesStale: [viewMember],
});

export const requestCoolingOffLift = defineCall({
  ...forSupport,
  path: 'linepx/support/requestCoolingOffLift',
  summary: 'Asks a second person to agree that a member in their cooling-off owns the account',
  secondPerson: ['member.lift-cooling-off'],
  input: z.object(withReason),
  output: doneOrAsked,
  errors: ['approval_pending'],
  makesStale: [viewMember],
});

export const recordObjection = defineCall({
  ...forSupport,
  path: 'linepx/support/recordObjection',
  summary: 'Objects to a waiting recovery for a member who has called',
  harmless: 'It only stops a change',
  input: z.object({ recoveryId: z.uuid() }),
  output: nothing,
  errors: ['recovery_closed'],
  makesStale: [viewMember],
});

const forOfficers = { access: 'staff', roles: ['kyc'] } as const;
const objection = z.extend(openRecovery, {
  memberId: z.string(),
  name: localized(500),
  mobile: z.string(),
});
export type Objection = z.output<typeof objection>;

export const listObjections = defineCall({
  ...forOfficers,
  path: 'linepx/objections/list',
  summary: 'The recoveries that members have objected to, oldest first',
  readOnly: true,
  input: nothing,
  output: z.array(objection),
  errors: [],
  follows: ['queues'],
});

export const decideObjection = defineCall({
  ...forOfficers,
  path: 'linepx/objections/decide',
  summary: 'Lets a recovery go ahead despite the objection, or stops it',
  harmless: 'It only lets through what two others approved, or frees a number that an OTP proved',
  input: z.object({ recoveryId: z.uuid(), allow: z.boolean(), reason: withReason.reason }),
  output: nothing,
  errors: ['recovery_closed', 'own_recovery'],
  makesStale: [viewMember],
});
