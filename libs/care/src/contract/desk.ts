import { picture } from '@krapao/media/contract';
import {
  cursor,
  defineCall,
  doneOrAsked,
  instant,
  localized,
  memberId,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { asset, CASE_KINDS, CASE_STATUSES, caseId, messageText } from './fields';

/** Only `risk` sees a case that a rule or screening opened. */
const desk = { access: 'staff', roles: ['support', 'finance', 'risk'] } as const;
const forRisk = { access: 'staff', roles: ['risk'] } as const;
const person = z.object({ memberId: z.string(), name: localized(500) });
const reason = text(500).check(z.minLength(1));

const row = z.object({
  caseId: z.string(),
  kind: z.enum(CASE_KINDS),
  status: z.enum(CASE_STATUSES),
  member: person,
  owner: z.nullable(z.string()),
  openedAt: instant,
  dueAt: instant,
});
export type CaseRow = z.output<typeof row>;

const hold = z.object({
  holdId: z.int(),
  member: person,
  asset,
  amount: z.int(),
  hop: z.int(),
  viaSale: z.boolean(),
  /** `implicated`: risk found that a seller took part, so it may be returned. */
  standing: z.enum(['traced', 'confirmed', 'implicated']),
  outcome: z.nullable(z.enum(['returned', 'released', 'lapsed'])),
  lapsesAt: instant,
});
export type HoldRow = z.output<typeof hold>;

const step = z.object({
  from: person,
  to: person,
  /** Of the member that it reached. The reported transfer's is 0. */
  hop: z.int(),
  via: z.enum(['transfer', 'sale', 'conversion']),
  /** The part of the claim that took this way. */
  worth: z.int(),
  transactionId: z.string(),
});
export type TrailStep = z.output<typeof step>;

const file = z.extend(row, {
  transactionId: z.nullable(z.string()),
  /** Which rule or list, and why. */
  why: z.nullable(localized(2000)),
  isReviewed: z.boolean(),
  claim: z.nullable(
    z.object({
      respondent: person,
      asset,
      amount: z.int(),
      held: z.int(),
      cameBack: z.int(),
      returned: z.int(),
      shortfall: z.int(),
      holdsUntil: z.nullable(instant),
      answerBy: z.nullable(instant),
      policeReference: z.nullable(z.string()),
    }),
  ),
  holds: z.array(hold),
  trail: z.array(step),
  messages: z.array(
    z.object({
      id: z.int(),
      /** Whose thread it is in. Null for a note. */
      member: z.nullable(person),
      staffName: z.nullable(z.string()),
      text: z.string(),
      pictures: z.array(picture),
      at: instant,
    }),
  ),
});
export type CaseFile = z.output<typeof file>;

export const listCases = defineCall({
  ...desk,
  path: 'careConsole/cases',
  summary: 'The cases that are under way, or those of a status, newest first',
  readOnly: true,
  input: z.object({
    status: z.optional(z.enum(CASE_STATUSES)),
    kind: z.optional(z.enum(CASE_KINDS)),
    /** A case's number or a member's id, in any status. */
    search: z.optional(text(64)),
    cursor,
  }),
  output: pageOf(row),
  errors: [],
  follows: ['queues'],
});

export const getCase = defineCall({
  ...desk,
  path: 'careConsole/case',
  summary: 'One case, with its holds, trail, messages and notes. Each view is audited',
  readOnly: true,
  input: z.object({ caseId }),
  output: file,
  errors: ['case_not_found'],
});

const onCase = {
  output: nothing,
  errors: ['case_not_found', 'case_changed'],
  makesStale: [getCase],
} as const;

export const takeCase = defineCall({
  ...desk,
  ...onCase,
  path: 'careConsole/take',
  summary: 'Makes the caller a case’s owner',
  harmless: 'It only says who is working on it',
  input: z.object({ caseId }),
});

export const writeOnCase = defineCall({
  ...desk,
  ...onCase,
  path: 'careConsole/write',
  summary: 'Writes to one party of a case, or without `memberId` keeps a note that no member sees',
  harmless: 'It moves nothing',
  input: z.object({ caseId, memberId: z.optional(memberId), text: messageText }),
});

export const acceptCase = defineCall({
  ...desk,
  ...onCase,
  path: 'careConsole/accept',
  summary: 'Marks a report or dispute as reviewed, and places its holds if it was waiting',
  harmless: 'The holds are those that a member’s own report places, and they lapse',
  input: z.object({ caseId }),
});

export const extendHolds = defineCall({
  ...desk,
  ...onCase,
  path: 'careConsole/extend',
  summary: 'Extends a scam’s holds on a police reference',
  harmless: 'The money stays where it is, for a bounded time',
  input: z.object({ caseId, policeReference: text(100).check(z.minLength(1)) }),
});

export const HOLD_VERDICTS = ['confirm', 'implicate', 'release'] as const;

export const reviewHolds = defineCall({
  ...forRisk,
  ...onCase,
  path: 'careConsole/reviewHolds',
  summary: 'Confirms or releases holds further along a trail, or finds that a seller took part',
  harmless: 'The money stays with its holder, and only two people can return it',
  input: z.object({
    caseId,
    holdIds: z.array(z.int()).check(z.minLength(1)),
    verdict: z.enum(HOLD_VERDICTS),
  }),
});

export const requestReturn = defineCall({
  access: 'staff',
  roles: ['finance', 'risk'],
  path: 'careConsole/requestReturn',
  summary: 'Asks a second person to approve returning a scam’s held money',
  secondPerson: ['care.return-money'],
  input: z.object({ caseId, reason }),
  output: doneOrAsked,
  errors: ['case_not_found', 'case_changed', 'nothing_held', 'approval_pending'],
  makesStale: [getCase],
});

export const requestForcedRefund = defineCall({
  ...desk,
  path: 'careConsole/requestRefund',
  summary: 'Asks a second person to approve refunding a disputed sale',
  secondPerson: ['care.force-refund'],
  input: z.object({ caseId, reason }),
  output: doneOrAsked,
  errors: ['case_not_found', 'case_changed', 'seller_may_answer', 'approval_pending'],
  makesStale: [getCase],
});

export const OUTCOMES = ['closed', 'rejected', 'upheld'] as const;

export const closeCase = defineCall({
  ...desk,
  ...onCase,
  path: 'careConsole/close',
  summary:
    'Ends a case and frees what it holds. Only a rule’s or screening’s can be upheld this way',
  harmless: 'Money stays with whoever has it, or goes where its owner sent it',
  /** A reporter reads `text`. Where there is none, it is a note. */
  input: z.object({ caseId, outcome: z.enum(OUTCOMES), text: messageText }),
});
