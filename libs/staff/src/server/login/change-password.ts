import type { Db } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, eq } from 'drizzle-orm';
import { staffErrors } from '../../contract';
import { recordAudit } from '../audit/record-audit';
import { accounts } from '../schema';
import { hashPassword, isPassword, refuseCommonPassword } from './password';
import { endSessions } from './sessions';
import { NO_TRIES_USED, recordFailedTry, spendTry } from './tries';

export async function changePassword(
  db: Db,
  keys: Keys,
  caller: StaffCaller,
  { password, newPassword }: { password: string; newPassword: string },
): Promise<void> {
  await refuseCommonPassword(newPassword);
  const own = eq(accounts.id, caller.staffId);
  const account = await spendTry(db, own);
  if (!account || !(await isPassword(keys, account.passwordHash, password))) {
    if (account) await recordFailedTry(db, account);
    throw staffErrors.refusal('password_wrong');
  }
  const passwordHash = await hashPassword(keys, newPassword);
  await db.transaction(async (tx) => {
    const changed = await tx
      .update(accounts)
      .set({ ...NO_TRIES_USED, passwordHash })
      // An admin's reset in the meantime must stand.
      .where(and(own, eq(accounts.passwordHash, account.passwordHash ?? '')))
      .returning({ id: accounts.id });
    if (changed.length === 0) throw staffErrors.refusal('password_wrong');
    await endSessions(tx, caller.staffId, caller.sessionId);
    const subject = `staff:${account.username}`;
    await recordAudit(tx, caller, { action: 'staff.change-password', subject });
  });
}
