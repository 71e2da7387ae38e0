import {
  consoleLink,
  defineCall,
  instant,
  localized,
  nothing,
  pageOf,
  STAFF_ROLES,
  text,
  type Call,
  type StaffRole,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { numberCursor, rowId } from './fields';
import { getMe, staffRole } from './login';

export const APPROVAL_STATUSES = [
  'pending',
  'approved',
  'rejected',
  'withdrawn',
  'expired',
] as const;

export const REQUEST_REASON_MAX_LENGTH = 500;

/** Why a deed is asked for, as `RequestDialog` collects it. */
export const requestReason = text(REQUEST_REASON_MAX_LENGTH).check(z.minLength(1));

const decision = z.object({ approvalId: rowId });

const approved = z.object({ notice: z.optional(localized(1000)) });

export interface ApproveCall extends Omit<Call, 'movesValue'> {
  access: 'staff';
  input: typeof decision;
  output: typeof approved;
}

/** Each kind has a call of its own, which the library that owns the kind answers. */
export function approveCall(
  { kind, roles }: { kind: string; roles: readonly StaffRole[] },
  errors: readonly string[] = [],
): ApproveCall {
  return {
    path: `staff/approve/${kind}`,
    summary: `Approves someone else’s ${kind} request, and carries it out`,
    access: 'staff',
    roles,
    secondPerson: [kind],
    input: decision,
    output: approved,
    errors: ['approval_closed', 'own_request', ...errors],
    makesStale: [getMe, 'money', 'settings'],
  };
}

const approval = z.object({
  id: z.int(),
  kind: z.string(),
  roles: z.readonly(z.array(staffRole)),
  summary: localized(100_000),
  reason: z.string(),
  link: z.optional(consoleLink),
  /** Those whom it concerns, by their present names. */
  members: z.array(localized(500)),
  rejection: z.optional(z.string()),
  status: z.enum(APPROVAL_STATUSES),
  mine: z.boolean(),
  requestedBy: z.string(),
  requestedAt: instant,
  decidedBy: z.nullable(z.string()),
});

export type ApprovalView = z.output<typeof approval>;

export const listApprovals = defineCall({
  path: 'staff/approvals',
  summary: 'The requests for the caller’s roles, newest first',
  access: 'staff',
  roles: STAFF_ROLES,
  readOnly: true,
  input: z.object({
    status: z.optional(z.enum(APPROVAL_STATUSES)),
    subject: z.optional(text(200)),
    cursor: numberCursor,
  }),
  output: pageOf(approval),
  errors: [],
  follows: ['queues'],
});

export const countWaitingApprovals = defineCall({
  path: 'staff/waitingApprovals',
  summary: 'How many requests the caller could approve',
  access: 'staff',
  roles: STAFF_ROLES,
  readOnly: true,
  input: nothing,
  output: z.object({ count: z.int() }),
  errors: [],
  follows: ['queues'],
});

export const declineApproval = defineCall({
  path: 'staff/declineApproval',
  harmless: 'It only stops a request',
  summary: 'Rejects someone else’s request, or withdraws the caller’s own',
  access: 'staff',
  roles: STAFF_ROLES,
  input: z.extend(decision, { reason: z.optional(requestReason) }),
  output: nothing,
  errors: ['approval_closed'],
  makesStale: [],
});
