import { lockName, type Queryable, type Tx } from '@krapao/db';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { alertStaff, type Alert } from '../alerts/alert-staff';
import { accounts } from '../schema';

/** Changes to staff take turns, so that two admins cannot remove each other at once. */
export async function lockRoster(tx: Tx): Promise<void> {
  await lockName(tx, 'krapao.staff-roster');
}

const isAdmin = and(sql`${accounts.roles} ? 'admin'`, eq(accounts.disabled, false));

/** Counts only an admin who can log in: not one who is disabled, or just invited. */
export function countAdmins(db: Queryable): Promise<number> {
  return db.$count(accounts, and(isAdmin, isNotNull(accounts.passwordHash)));
}

/** Each gets an alert of their own, which no colleague can acknowledge for them. */
export async function tellEveryAdmin(
  tx: Tx,
  alert: Omit<Alert, 'roles' | 'recipient'>,
): Promise<void> {
  for (const { id, username } of await tx.select().from(accounts).where(isAdmin))
    await alertStaff(tx, {
      ...alert,
      subject: `${alert.subject} (for ${username})`,
      recipient: id,
    });
}
