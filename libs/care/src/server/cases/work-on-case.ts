import type { Db, Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { type AuditEntry, recordAudit } from '@krapao/staff/server';
import { careConsoleErrors, careErrors, isActive } from '../../contract';
import { idOf, lockCase, MEMBERS_KINDS, subjectOf, updateCase } from './rows';
import type { Case } from './schema';

export const isRisk = ({ roles }: StaffCaller): boolean =>
  roles.includes('risk') || roles.includes('admin');

/** Whoever talks to members must not know of a suspicion, and so cannot give it away. */
export const maySee = (caller: StaffCaller, { kind }: Case): boolean =>
  isRisk(caller) || MEMBERS_KINDS.includes(kind);

export function requireState(isRight: boolean): asserts isRight {
  if (!isRight) throw careConsoleErrors.refusal('case_changed');
}

/** Locks a case that is under way. The first person to work on it becomes its owner. */
export async function lockForWork(tx: Tx, caller: StaffCaller, caseId: string): Promise<Case> {
  const found = await lockCase(tx, idOf(caseId));
  if (!maySee(caller, found)) throw careErrors.refusal('case_not_found');
  requireState(isActive(found));
  return found.staffId ? found : updateCase(tx, found, { staffId: caller.staffId });
}

/** One audited deed on a case, in a transaction of its own. */
export function workOnCase(
  { db, caller, input }: { db: Db; caller: StaffCaller; input: { caseId: string } },
  { action, details }: Omit<AuditEntry, 'subject'>,
  work: (tx: Tx, found: Case) => Promise<unknown>,
): Promise<Record<string, never>> {
  return db.transaction(async (tx) => {
    const found = await lockForWork(tx, caller, input.caseId);
    await work(tx, found);
    await recordAudit(tx, caller, { action, details, subject: subjectOf(found) });
    return {};
  });
}
