import { createHash } from 'node:crypto';
import type { Queryable } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { randomToken } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import { addMs, HOUR_MS, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt, lt, ne } from 'drizzle-orm';
import { accounts, sessions } from '../schema';

const IDLE_MS = 30 * MINUTE_MS;
const LIFETIME_MS = 12 * HOUR_MS;
// Spares most calls a write, at the price of ending an idle session this much early.
const TOUCH_AFTER_MS = 10_000;

export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('hex');

export async function startSession(db: Queryable, staffId: string): Promise<string> {
  const token = randomToken();
  const now = db.now();
  await db
    .insert(sessions)
    .values({ id: hashToken(token), staffId, startedAt: now, lastSeenAt: now });
  return token;
}

/** Roles are read on every call, so a change reaches a session that is open. */
export async function authenticateSession(
  db: Queryable,
  token: string,
  isRefresh: boolean,
): Promise<StaffCaller> {
  const now = db.now();
  const sessionId = hashToken(token);
  const [found] = await db
    .select({ staffId: accounts.id, roles: accounts.roles, lastSeenAt: sessions.lastSeenAt })
    .from(sessions)
    .innerJoin(accounts, eq(accounts.id, sessions.staffId))
    .where(
      and(
        eq(sessions.id, sessionId),
        eq(accounts.disabled, false),
        gt(sessions.lastSeenAt, addMs(now, -IDLE_MS)),
        gt(sessions.startedAt, addMs(now, -LIFETIME_MS)),
      ),
    );
  if (!found) throw commonErrors.refusal('session_expired');
  if (!isRefresh && found.lastSeenAt < addMs(now, -TOUCH_AFTER_MS)) {
    await db.update(sessions).set({ lastSeenAt: now }).where(eq(sessions.id, sessionId));
  }
  return { kind: 'staff', sessionId, staffId: found.staffId, roles: found.roles };
}

export async function endSession(db: Queryable, sessionId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, sessionId));
}

export async function endSessions(db: Queryable, staffId: string, except = ''): Promise<void> {
  await db.delete(sessions).where(and(eq(sessions.staffId, staffId), ne(sessions.id, except)));
}

export async function pruneSessions(db: Queryable): Promise<void> {
  await db.delete(sessions).where(lt(sessions.lastSeenAt, addMs(db.now(), -IDLE_MS)));
}
