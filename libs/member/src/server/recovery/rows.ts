import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { commonErrors } from '@krapao/protocol';
import { addMs, DAY_MS, maskMobile } from '@krapao/thai';
import { and, eq, gt, inArray } from 'drizzle-orm';
import type { OpenRecovery } from '../../contract';
import { notifyMember } from '../notify/notify-member';
import { lockMember, type Member } from '../read-member';
import { recoveries, type Recovery } from '../schema';
import { recordSecurityEvent } from '../security-trail';
import { cancellationOf } from './words';

export const isOpen = inArray(recoveries.status, ['waiting', 'objected']);

export function viewRecovery(recovery: Recovery): OpenRecovery {
  const { id, kind, status, decidedBy, newMobile, askedAt, dueAt } = recovery;
  const unopposed = decidedBy ? 'allowed' : 'waiting';
  return {
    recoveryId: id,
    kind,
    status: status === 'objected' ? status : unopposed,
    newMobile: newMobile && maskMobile(newMobile),
    askedAt: askedAt.toISOString(),
    dueAt: dueAt.toISOString(),
  };
}

export async function openRecoveriesOf(db: Queryable, memberId: string): Promise<OpenRecovery[]> {
  const rows = await db
    .select()
    .from(recoveries)
    .where(and(eq(recoveries.memberId, memberId), isOpen))
    .orderBy(recoveries.askedAt);
  return rows.map(viewRecovery);
}

/** Every change to a recovery is made under its member's lock. With a `memberId`, another's is not found. */
export async function lockRecovery(
  tx: Tx,
  id: string,
  memberId?: string,
): Promise<{ recovery: Recovery; member: Member }> {
  const read = (): Promise<Recovery[]> => tx.select().from(recoveries).where(eq(recoveries.id, id));
  const [found] = await read();
  if (!found || (memberId ?? found.memberId) !== found.memberId)
    throw commonErrors.refusal('not_found');
  const member = await lockMember(tx, found.memberId);
  return { recovery: onlyRow(await read()), member };
}

export async function changeRecovery(
  tx: Tx,
  { id }: Recovery,
  change: Partial<Recovery>,
): Promise<void> {
  await tx.update(recoveries).set(change).where(eq(recoveries.id, id));
}

export async function cancelRecovery(tx: Tx, recovery: Recovery, member: Member): Promise<void> {
  await changeRecovery(tx, recovery, { status: 'cancelled', newMobile: null });
  await recordSecurityEvent(tx, member.id, recovery.kind, 'cancelled');
  await notifyMember(tx, member, cancellationOf(recovery));
}

/** Whether support unlinked this member's LINE account lately, which is why they now claim it anew. */
export async function wasUnlinkedLately(db: Queryable, memberId: string): Promise<boolean> {
  const unlinked = and(
    eq(recoveries.memberId, memberId),
    eq(recoveries.kind, 'line'),
    eq(recoveries.status, 'done'),
    gt(recoveries.dueAt, addMs(db.now(), -7 * DAY_MS)),
  );
  return (await db.$count(recoveries, unlinked)) > 0;
}
