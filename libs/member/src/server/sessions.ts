import { createHash } from 'node:crypto';
import { compiled, type Queryable } from '@krapao/db';
import type { MemberCaller } from '@krapao/http';
import { randomToken } from '@krapao/keys';
import { type AppPath, commonErrors } from '@krapao/protocol';
import { addMs, HOUR_MS, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt, lt, ne } from 'drizzle-orm';
import { members, sessions } from './schema';

const IDLE_MS = 30 * MINUTE_MS;
const LIFETIME_MS = 12 * HOUR_MS;
// Spares most calls a write, at the price of ending an idle session this much early.
const TOUCH_AFTER_MS = 10_000;

const idOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export async function startSession(db: Queryable, memberId: string): Promise<string> {
  const token = randomToken();
  const now = db.now();
  await db.insert(sessions).values({ id: idOf(token), memberId, startedAt: now, lastSeenAt: now });
  return token;
}

const findLive = compiled(['sessionId', 'seenAfter', 'startedAfter'], (db, given) =>
  db
    .select({
      memberId: members.id,
      lineUserId: members.lineUserId,
      lastSeenAt: sessions.lastSeenAt,
      confinedTo: sessions.confinedTo,
    })
    .from(sessions)
    .innerJoin(members, eq(members.id, sessions.memberId))
    .where(
      and(
        eq(sessions.id, given.sessionId),
        eq(members.status, 'active'),
        gt(sessions.lastSeenAt, given.seenAfter),
        gt(sessions.startedAt, given.startedAfter),
      ),
    ),
);

export async function authenticateSession(db: Queryable, token: string): Promise<MemberCaller> {
  const now = db.now();
  const sessionId = idOf(token);
  const [found] = await findLive(db, {
    sessionId,
    seenAfter: addMs(now, -IDLE_MS),
    startedAfter: addMs(now, -LIFETIME_MS),
  });
  if (!found) throw commonErrors.refusal('session_expired');
  if (found.lastSeenAt < addMs(now, -TOUCH_AFTER_MS)) {
    await db.update(sessions).set({ lastSeenAt: now }).where(eq(sessions.id, sessionId));
  }
  const { memberId, lineUserId, confinedTo } = found;
  return { kind: 'member', sessionId, memberId, lineUserId, confinedTo };
}

/** Keeps a session on one screen, for a device that others can reach. Null frees it: check the PIN first. */
export async function confineSession(
  db: Queryable,
  sessionId: string,
  route: AppPath | null,
): Promise<void> {
  await db.update(sessions).set({ confinedTo: route }).where(eq(sessions.id, sessionId));
}

export async function endSession(db: Queryable, sessionId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, sessionId));
}

/** Ends all of a member's sessions, or all but the one with the id `except`, and any recovery. */
export async function endSessions(
  db: Queryable,
  memberId: string,
  { except = '' }: { except?: string } = {},
): Promise<void> {
  await db.update(members).set({ securedAt: db.now() }).where(eq(members.id, memberId));
  await db.delete(sessions).where(and(eq(sessions.memberId, memberId), ne(sessions.id, except)));
}

export function countOtherSessions(db: Queryable, caller: MemberCaller): Promise<number> {
  return db.$count(
    sessions,
    and(
      eq(sessions.memberId, caller.memberId),
      ne(sessions.id, caller.sessionId),
      gt(sessions.lastSeenAt, addMs(db.now(), -IDLE_MS)),
      gt(sessions.startedAt, addMs(db.now(), -LIFETIME_MS)),
    ),
  );
}

export async function pruneSessions(db: Queryable): Promise<void> {
  await db.delete(sessions).where(lt(sessions.lastSeenAt, addMs(db.now(), -IDLE_MS)));
}
