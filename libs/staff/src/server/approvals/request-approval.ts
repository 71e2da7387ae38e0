import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { ConsoleLink, DoneOrAsked, Localized, StaffRole } from '@krapao/protocol';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, lte } from 'drizzle-orm';
import { staffErrors } from '../../contract';
import { recordAudit } from '../audit/record-audit';
import { approvals } from '../schema';

export const APPROVAL_PURPOSE = 'staff-approval';

/** A deed that one person asks for and another allows. */
export interface Approval<Data> {
  /** As `member.change-mobile`. It is also the action under which the deed is audited. */
  kind: string;
  /** Who may approve it, besides admins. */
  roles: readonly StaffRole[];
  /** The codes with which carrying it out may refuse. */
  errors?: readonly string[];
  /** Carries the type alone. */
  data?: Data;
}

export interface ApprovalContent<Data> {
  data: Data;
  /** Its whole effect: who, how much, before and after. */
  summary: Localized;
  reason?: string;
  /** Why it was turned down. */
  rejection?: string;
  /** For the audit log, with the reason. See `AuditEntry`. */
  details?: Record<string, unknown>;
  /** The console's screen for the subject. */
  link?: ConsoleLink;
}

export const DONE: DoneOrAsked = { awaitsApproval: false };

export function defineApproval<Data extends object>(
  approval: Omit<Approval<Data>, 'data'>,
): Approval<Data> {
  return approval;
}

export function openContent<Data>(keys: Keys, sealed: string): ApprovalContent<Data> {
  return JSON.parse(keys.decrypt(APPROVAL_PURPOSE, sealed)) as ApprovalContent<Data>;
}

/** Queues it for a day. A subject has one request of a kind waiting at a time. */
export async function requestApproval<Data>(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  { kind, roles }: Approval<Data>,
  { subject, ...content }: ApprovalContent<Data> & { subject: string },
): Promise<DoneOrAsked> {
  await tx
    .update(approvals)
    .set({ status: 'expired' })
    .where(
      and(
        eq(approvals.kind, kind),
        eq(approvals.subject, subject),
        eq(approvals.status, 'pending'),
        lte(approvals.expiresAt, tx.now()),
      ),
    );
  const [request] = await tx
    .insert(approvals)
    .values({
      kind,
      subject,
      roles,
      content: keys.encrypt(APPROVAL_PURPOSE, JSON.stringify(content)),
      requestedBy: caller.staffId,
      requestedAt: tx.now(),
      expiresAt: addMs(tx.now(), DAY_MS),
    })
    .onConflictDoNothing()
    .returning({ approvalId: approvals.id });
  if (!request) throw staffErrors.refusal('approval_pending');
  const details = { ...content.details, reason: content.reason, kind, ...request };
  await recordAudit(tx, caller, { action: 'approval.request', subject, details });
  return { awaitsApproval: true };
}
