import type { Queryable, Tx } from '@krapao/db';
import type { Member } from '@krapao/member/server';
import { and, desc, eq, ne } from 'drizzle-orm';
import type { FaceStanding } from '../../contract/limits';
import { faceChecks } from './schema';

/** By the member's latest check. One that began before their sessions were last ended counts for nothing. */
export async function faceStandingOf(
  db: Queryable,
  { id, securedAt }: Member,
): Promise<FaceStanding> {
  const [latest] = await db
    .select()
    .from(faceChecks)
    .where(and(eq(faceChecks.memberId, id), ne(faceChecks.status, 'begun')))
    .orderBy(desc(faceChecks.position))
    .limit(1);
  if (!latest || (securedAt && latest.begunAt < securedAt)) return 'none';
  const { status, usableUntil } = latest;
  if (status === 'review') return status;
  const isFresh = usableUntil !== null && usableUntil > db.now();
  return isFresh && (status === 'passed' || status === 'failed') ? status : 'none';
}

/** The caller holds the member's lock, so one check serves once. */
export async function spendFaceChecks(tx: Tx, memberId: string): Promise<void> {
  await tx
    .update(faceChecks)
    .set({ status: 'used' })
    .where(and(eq(faceChecks.memberId, memberId), eq(faceChecks.status, 'passed')));
}
