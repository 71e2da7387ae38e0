import type { Db } from '@krapao/db';
import { originOfCall, withinLimit } from '@krapao/http';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import { parseUsername, staffErrors } from '../../contract';
import type { Account } from '../accounts/create-account';
import { alertStaff } from '../alerts/alert-staff';
import { recordAudit } from '../audit/record-audit';
import { auditLog } from '../schema';
import { t } from '../texts';
import { hashToken } from './sessions';

const WINDOW_SECONDS = 15 * 60;
const AT_ONE_NAME = { name: 'staff-guesses', max: 10, windowSeconds: WINDOW_SECONDS };
// Higher, since a whole office has one address.
const AT_ANY_NAME = { name: 'staff-guesses-in-all', max: 50, windowSeconds: WINDOW_SECONDS };
const ALERT_FROM = 10;

const addressOfCall = (): string => originOfCall()?.address ?? '';

/** Counts failures by address and never by name alone, which would let a stranger lock anyone out. */
export function throttled<Result>(
  db: Db,
  username: string,
  logIn: () => Promise<Result>,
): Promise<Result> {
  const address = addressOfCall();
  const failed = (failure: unknown): boolean => staffErrors.is(failure, 'login_failed');
  const atName = `${address} ${hashToken(parseUsername(username) ?? '')}`;
  const tryName = (): Promise<Result> => withinLimit(db, [atName, AT_ONE_NAME], logIn, failed);
  return withinLimit(db, [address, AT_ANY_NAME], tryName, failed);
}

/** An unknown username is left out: it may be a password that was typed in the wrong field. */
export function recordGuess(db: Db, account: Account | undefined): Promise<void> {
  const subject = account ? `staff:${account.username}` : 'staff';
  const action = 'staff.login-guess';
  return db.transaction(async (tx) => {
    await recordAudit(tx, null, { action, subject, details: { address: addressOfCall() } });
    const lately = gt(auditLog.at, addMs(tx.now(), -HOUR_MS));
    const same = and(eq(auditLog.subject, subject), eq(auditLog.action, action), lately);
    if ((await tx.$count(auditLog, same)) < ALERT_FROM) return;
    await alertStaff(tx, {
      kind: action,
      subject,
      text: t('alerts.guessing', { subject }),
    });
  });
}
