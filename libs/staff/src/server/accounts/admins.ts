import type { Queryable, Tx } from '@krapao/db';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { accounts } from '../schema';

/** Changes to staff take turns, so that two admins cannot remove each other at once. */
export async function lockRoster(tx: Tx): Promise<void> {
  await tx.query(`select pg_advisory_xact_lock(hashtext('krapao.staff-roster'))`);
}

/** Counts only an admin who can log in: not one who is disabled, or just invited. */
export async function hasAdmin(db: Queryable): Promise<boolean> {
  const admins = await db.$count(
    accounts,
    and(
      sql`${accounts.roles} ? 'admin'`,
      eq(accounts.disabled, false),
      isNotNull(accounts.passwordHash),
    ),
  );
  return admins > 0;
}
