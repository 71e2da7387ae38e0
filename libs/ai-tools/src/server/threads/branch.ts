import type { Queryable, Tx } from '@krapao/db';
import { lockMember } from '@krapao/member/server';
import { and, eq, gte, lte, sql } from 'drizzle-orm';
import { aiErrors } from '../../contract';
import { ACTIVE } from '../pipeline/pipeline';
import { type Job, jobs, type Thread, threads } from '../schema';
import { requireThread } from './open-thread';
import { requireJob } from './read-job';

/** Enough of a job to find the way through a thread. */
export type Step = Pick<Job, 'id' | 'parentId' | 'isAside' | 'status'>;

/** Every version's jobs between two places in a thread, oldest first. */
export function stepsBetween(
  db: Queryable,
  threadId: string,
  first: number,
  last?: number,
): Promise<Step[]> {
  const { id, parentId, isAside, status } = jobs;
  return db
    .select({ id, parentId, isAside, status })
    .from(jobs)
    .where(
      and(
        eq(jobs.threadId, threadId),
        gte(jobs.number, first),
        last === undefined ? undefined : lte(jobs.number, last),
      ),
    )
    .orderBy(jobs.number, jobs.seq);
}

/** The turns that lead to `lastId`, with it and oldest first. It reads no further back than `limit`. */
export async function readBranch(
  db: Queryable,
  lastId: string | null,
  limit = Infinity,
): Promise<Job[]> {
  const [last] = lastId ? await db.select().from(jobs).where(eq(jobs.id, lastId)) : [];
  if (!last?.threadId) return [];
  const first = Math.max(1, last.number - limit + 1);
  const steps = await stepsBetween(db, last.threadId, first, last.number - 1);
  const parents = new Map(steps.map(({ id, parentId }) => [id, parentId]));
  const ids: string[] = [];
  for (let id = last.parentId; id && parents.has(id); id = parents.get(id) ?? null) ids.push(id);
  const earlier = await db
    .select()
    .from(jobs)
    .where(sql`${jobs.id} = any(${`{${ids.join()}}`}::uuid[])`)
    .orderBy(jobs.number);
  return [...earlier, last];
}

/** A turn of this thread, and no aside. */
export async function requireTurnOf(db: Queryable, thread: Thread, id: string): Promise<Job> {
  const job = await requireJob(db, thread.memberId, id);
  if (job.threadId !== thread.id || job.isAside) throw aiErrors.refusal('result_not_found');
  return job;
}

/** An answer that is being written stays in view, where it can be stopped. */
export async function requireIdle(db: Queryable, threadId: string): Promise<void> {
  const writing = and(eq(jobs.threadId, threadId), eq(jobs.isAside, false), ACTIVE);
  if ((await db.$count(jobs, writing)) > 0) throw aiErrors.refusal('thread_busy');
}

/** Nothing changes where the thread goes through this turn already. */
export async function showVersionOf(tx: Tx, memberId: string, jobId: string): Promise<void> {
  // No order can join the thread meanwhile.
  await lockMember(tx, memberId);
  const { threadId, number, isAside } = await requireJob(tx, memberId, jobId);
  if (isAside) throw aiErrors.refusal('result_not_found');
  const thread = await requireThread(tx, memberId, threadId ?? '');
  const later = (await stepsBetween(tx, thread.id, number + 1)).filter((step) => !step.isAside);

  const following = new Set<string | null>([jobId]);
  let headId = jobId;
  const latestAfter = new Map(later.map(({ id, parentId }) => [parentId, id]));
  for (const { id, parentId } of later) if (following.has(parentId)) following.add(id);
  if (following.has(thread.headId)) return;
  for (let next = latestAfter.get(headId); next; next = latestAfter.get(next)) headId = next;
  await requireIdle(tx, thread.id);
  await tx.update(threads).set({ headId }).where(eq(threads.id, thread.id));
}
