import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { auditLog } from '../schema';
import { withoutPersonalData } from './without-personal-data';

export interface AuditEntry {
  /** As `member.lock`. A console domain's `auditActions` gives it a label. */
  action: string;
  /** What it was done to, as `member:9000000000001`. */
  subject: string;
  /**
   * Kept for good and in the clear, so never a secret or a name. Give the `reason`, and a `memberId`
   * that the subject lacks. An amount's key ends in its unit: `Satang`, `BasisPoints`, or `Hundredths`
   * of a point, or of a credit where it begins with `credit`.
   */
  details?: Record<string, unknown>;
}

/** Commits with the deed that it records. A null `caller` is the command line. */
export async function recordAudit(
  tx: Tx,
  caller: Pick<StaffCaller, 'staffId'> | null,
  { action, subject, details = {} }: AuditEntry,
): Promise<void> {
  await tx.insert(auditLog).values({
    at: tx.now(),
    staffId: caller?.staffId,
    action,
    subject,
    details: await withoutPersonalData(tx, subject, details),
  });
}
