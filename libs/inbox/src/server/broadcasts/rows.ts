import type { Queryable, Tx } from '@krapao/db';
import { consentHistory, lockMember, recordConsent } from '@krapao/member/server';
import type { AppLink } from '@krapao/protocol';
import { and, eq, isNull, ne, type SQL } from 'drizzle-orm';
import { inboxConsoleErrors } from '../../contract/errors';
import { type Broadcast, broadcasts, recipients } from '../schema';

export const OPT_OUT = 'opt-out:';

export async function requireBroadcast(db: Queryable, id: number): Promise<Broadcast> {
  const [found] = await db.select().from(broadcasts).where(eq(broadcasts.id, id));
  if (!found) throw inboxConsoleErrors.refusal('message_not_found');
  return found;
}

export async function lockBroadcast(tx: Tx, id: number): Promise<Broadcast> {
  const [found] = await tx
    .select()
    .from(broadcasts)
    .where(eq(broadcasts.id, id))
    .for('no key update');
  if (!found) throw inboxConsoleErrors.refusal('message_not_found');
  return found;
}

export async function updateBroadcast(
  tx: Tx,
  id: number,
  changes: Partial<Omit<Broadcast, 'id'>>,
): Promise<void> {
  await tx.update(broadcasts).set(changes).where(eq(broadcasts.id, id));
}

export const isUnderWay = ({ state }: Broadcast): boolean =>
  state === 'scheduled' || state === 'sending';

const receivedBy = (broadcastId: number, memberId: string): SQL | undefined =>
  and(eq(recipients.broadcastId, broadcastId), eq(recipients.memberId, memberId));

/** Only a recipient's first tap counts. */
export async function recordClick(db: Queryable, id: number, memberId: string): Promise<AppLink> {
  await db
    .update(recipients)
    .set({ clickedAt: db.now() })
    .where(and(receivedBy(id, memberId), isNull(recipients.clickedAt)));
  const [found] = await db
    .select({ link: broadcasts.link })
    .from(broadcasts)
    .where(and(eq(broadcasts.id, id), ne(broadcasts.state, 'draft')));
  return found?.link ?? '/home';
}

/** Gives false for a wish that comes late, after the member has consented anew. */
export async function optOut(
  tx: Tx,
  memberId: string,
  wishedAt: Date,
  broadcastId?: number,
): Promise<boolean> {
  await lockMember(tx, memberId);
  const latest = (await consentHistory(tx, memberId)).find(
    ({ purpose }) => purpose === 'marketing',
  );
  if (!latest?.given) return true;
  if (latest.at > wishedAt) return false;
  await recordConsent(tx, memberId, 'marketing', false);
  if (broadcastId)
    await tx.update(recipients).set({ optedOut: true }).where(receivedBy(broadcastId, memberId));
  return true;
}
