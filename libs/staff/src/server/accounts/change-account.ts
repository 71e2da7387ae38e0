import type { Db, Queryable, Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { staffErrors } from '../../contract';
import { recordAudit, type AuditEntry } from '../audit/record-audit';
import { accounts } from '../schema';
import { hasAdmin, lockRoster } from './admins';
import type { Account } from './create-account';

export async function requireAccount(db: Queryable, staffId: string): Promise<Account> {
  const [account] = await db.select().from(accounts).where(eq(accounts.id, staffId));
  if (!account) throw commonErrors.refusal('not_found');
  return account;
}

/** Makes an admin's change to an account and audits it, unless it would leave no admin. */
export function changeAccount<Result>(
  db: Db,
  caller: StaffCaller,
  { staffId, ...entry }: Omit<AuditEntry, 'subject'> & { staffId: string },
  change: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await lockRoster(tx);
    const { username } = await requireAccount(tx, staffId);
    const result = await change(tx);
    if (!(await hasAdmin(tx))) throw staffErrors.refusal('last_admin');
    await recordAudit(tx, caller, { ...entry, subject: `staff:${username}` });
    return result;
  });
}
