import type { Queryable, Tx } from '@krapao/db';
import { beforeCursor, originOfCall, PHONE_PAGE, toPage } from '@krapao/http';
import type { Page } from '@krapao/protocol';
import Bowser from 'bowser';
import { and, desc, eq } from 'drizzle-orm';
import type { SecurityEvent, SecurityEventKind, SecurityOutcome } from '../contract';
import type { Member } from './read-member';
import { securityEvents } from './schema';

/** Commits with the deed. It keeps where a member's own call came from, and nothing of staff's. */
export async function recordSecurityEvent(
  tx: Tx,
  memberId: string,
  kind: SecurityEventKind,
  outcome: SecurityOutcome = 'done',
): Promise<void> {
  const origin = originOfCall();
  await tx
    .insert(securityEvents)
    .values({ memberId, kind, outcome, at: tx.now(), ...(origin?.lineUserId ? origin : {}) });
}

function deviceOf(userAgent: string | null): string | null {
  if (!userAgent) return null;
  const { platform, os, browser } = Bowser.parse(userAgent);
  const app = userAgent.includes(' Line/') ? 'LINE' : browser.name;
  return [platform.model ?? os.name, app].filter(Boolean).join(' · ') || null;
}

/** Newest first. */
export async function readSecurityTrail(
  db: Queryable,
  member: Member,
  cursor?: string,
): Promise<Page<SecurityEvent>> {
  const rows = await db
    .select()
    .from(securityEvents)
    .where(and(eq(securityEvents.memberId, member.id), beforeCursor(securityEvents.id, cursor)))
    .orderBy(desc(securityEvents.id))
    .limit(PHONE_PAGE + 1);
  const items = rows.map(({ lineUserId, userAgent, at, ...event }) => ({
    ...event,
    at: at.toISOString(),
    device: deviceOf(userAgent),
    otherLineAccount: lineUserId && lineUserId !== member.lineUserId ? lineUserId.slice(-6) : null,
  }));
  return toPage(items, PHONE_PAGE, ({ id }) => id);
}
