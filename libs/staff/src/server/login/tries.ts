import type { Db } from '@krapao/db';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Account } from '../accounts/create-account';
import { alertStaff } from '../alerts/alert-staff';
import { recordAudit } from '../audit/record-audit';
import { accounts } from '../schema';
import { t } from '../texts';

const MAX_TRIES = 5;
const LOCK_MINUTES = 30;

export const NO_TRIES_USED = { tries: 0, lockedUntil: null };

/**
 * Gives the account if it has a try left. The try is spent in one statement, whether the guess is
 * right or not, so that parallel guesses gain nothing and none holds a connection while it is hashed.
 */
export async function spendTry(db: Db, which: SQL): Promise<Account | undefined> {
  const now = db.now();
  const tries = sql`${accounts.tries} % ${MAX_TRIES} + 1`;
  const until = addMs(now, LOCK_MINUTES * MINUTE_MS).toISOString();
  const [account] = await db
    .update(accounts)
    .set({
      tries,
      lockedUntil: sql`case when ${tries} = ${MAX_TRIES} then ${until}::timestamptz end`,
    })
    .where(
      and(
        which,
        eq(accounts.disabled, false),
        or(isNull(accounts.lockedUntil), lte(accounts.lockedUntil, now)),
      ),
    )
    .returning();
  return account;
}

export function recordFailedTry(db: Db, { id, username, lockedUntil }: Account): Promise<void> {
  const subject = `staff:${username}`;
  return db.transaction(async (tx) => {
    await recordAudit(tx, { staffId: id }, { action: 'staff.login-failed', subject });
    if (!lockedUntil) return;
    await alertStaff(tx, {
      kind: 'staff.locked-out',
      subject,
      text: t('alerts.locked', { username, minutes: LOCK_MINUTES, tries: MAX_TRIES }),
    });
  });
}
