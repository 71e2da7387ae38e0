import { picture } from '@krapao/media/contract';
import {
  cursor,
  defineCall,
  defineErrors,
  instant,
  localized,
  memberId,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { FIELDS, KINDS } from './fields';
import { form } from './form';
import { turn } from './liveness';
import { APPLIED_STATUSES, correction, reason, status, type Status } from './standing';

export const reviewErrors = defineErrors('kyc-console', {
  claimed_by_another: [409, 'Another officer has claimed the case'],
  claim_first: [409, 'Claim the case before deciding it'],
  case_changed: [409, 'The case has changed since it was opened'],
  cannot_approve_expired: [409, 'The document has expired'],
  identity_held: [409, 'The identity number belongs to another member'],
  day_invalid: [400, 'The date is invalid'],
});

export const RISKS = ['low', 'medium', 'high'] as const;
const risk = z.enum(RISKS);
export type Risk = z.output<typeof risk>;

const flag = z.enum(['duplicate', 'expired', 'lowFaceScore', 'notCompared']);
export type Flag = z.output<typeof flag>;

const decision = z.discriminatedUnion('action', [
  z.object({ action: z.literal('approve'), risk }),
  z.object({
    action: z.literal('sendBack'),
    corrections: z.array(correction).check(z.minLength(1), z.maxLength(FIELDS.length)),
  }),
  z.object({ action: z.literal('contact'), reason }),
  z.object({ action: z.literal('terminate'), reason }),
  z.object({ action: z.literal('changeRisk'), reason, risk }),
]);
export type Decision = z.output<typeof decision>;
export type Action = Decision['action'];

export const ACTIONS_FROM: Record<Status, readonly Action[]> = {
  none: [],
  pending: ['approve', 'sendBack', 'contact', 'terminate'],
  success: ['changeRisk', 'terminate'],
  adjust: ['contact', 'terminate'],
  'fail-edit': ['contact', 'terminate'],
  'fail-contact': ['approve', 'sendBack', 'terminate'],
  riskChange: ['terminate'],
  // The way back from a termination is to verify again.
  terminate: ['changeRisk'],
};

const listed = z.object({
  memberId,
  name: localized(500),
  kind: z.enum(KINDS),
  status,
  submittedAt: instant,
  dueOn: z.nullable(z.string()),
  flags: z.array(flag),
  claim: z.nullable(z.object({ by: z.string(), isMine: z.boolean() })),
});
export type ListedCase = z.output<typeof listed>;

const forOfficers = { access: 'staff', roles: ['kyc'] } as const;

export const listCases = defineCall({
  ...forOfficers,
  path: 'webkyc/review/cases',
  summary: 'The cases that wait, by deadline, and then the others, newest first',
  readOnly: true,
  input: z.object({
    status: z.optional(z.enum(APPLIED_STATUSES)),
    search: text(200),
    cursor,
  }),
  output: pageOf(listed),
  errors: [],
});

export const countWaiting = defineCall({
  ...forOfficers,
  path: 'webkyc/review/waiting',
  summary: 'How many cases wait for a decision',
  readOnly: true,
  input: nothing,
  output: z.object({ count: z.number() }),
  errors: [],
  follows: ['queues'],
});

export const viewCase = defineCall({
  ...forOfficers,
  path: 'webkyc/review/case',
  summary: 'One version of an application, the latest unless said. Each view is audited',
  readOnly: true,
  input: z.object({ memberId, version: z.optional(z.int().check(z.positive(), z.lt(1e6))) }),
  output: z.extend(listed, {
    /** A decision names it, to show that it was made on what is current. */
    revision: z.number(),
    version: z.number(),
    latestVersion: z.number(),
    risk: z.nullable(risk),
    form,
    /** Fields that differ from the version before, or in the first, from the registration. */
    changed: z.array(z.enum(FIELDS)),
    faceScore: z.nullable(z.number()),
    duplicateOf: z.array(memberId),
    documentPhoto: picture,
    selfie: picture,
    frames: z.array(z.object({ turn, picture })),
    history: z.array(
      z.object({
        at: instant,
        status,
        /** Null when the document's expiry decided. */
        by: z.nullable(z.string()),
        reason: z.string(),
        corrections: z.array(correction),
      }),
    ),
  }),
  errors: ['member_not_found'],
});
export type CaseView = z.output<typeof viewCase.output>;

export const claimCase = defineCall({
  ...forOfficers,
  path: 'webkyc/review/claim',
  summary: 'Reserves a case for the caller for half an hour, or gives it back',
  harmless: 'It only reserves a case',
  input: z.object({ memberId, claimed: z.boolean() }),
  output: nothing,
  errors: ['member_not_found', 'claimed_by_another'],
  makesStale: [viewCase, listCases],
});

export const decideCase = defineCall({
  ...forOfficers,
  path: 'webkyc/review/decide',
  summary: 'Decides a claimed case, and tells the member in LINE',
  harmless: 'It judges what the member sent, and gives the officer no access',
  input: z.object({ memberId, revision: z.int(), decision }),
  output: nothing,
  errors: [
    'member_not_found',
    'claim_first',
    'claimed_by_another',
    'case_changed',
    'cannot_approve_expired',
    'identity_held',
  ],
  makesStale: [viewCase, listCases],
});

const holiday = z.object({ day: z.string(), name: localized(300), isAdded: z.boolean() });
export type Holiday = z.output<typeof holiday>;

export const listHolidays = defineCall({
  ...forOfficers,
  path: 'webkyc/review/holidays',
  summary: 'The days off from today to the end of next year',
  readOnly: true,
  input: nothing,
  output: z.array(holiday),
  errors: [],
});

export const setHoliday = defineCall({
  ...forOfficers,
  path: 'webkyc/review/setHoliday',
  summary: 'Adds a day off, or with a null name removes one. Waiting cases get new deadlines',
  harmless: 'It only moves deadlines',
  input: z.object({ day: text(40), name: z.nullable(text(100).check(z.minLength(1))) }),
  output: nothing,
  errors: ['day_invalid'],
  makesStale: [listHolidays],
});
