import type { Tx } from '@krapao/db';
import { discardFiles } from '@krapao/media/server';
import { lockMember } from '@krapao/member/server';
import { and, eq, inArray } from 'drizzle-orm';
import { aiErrors, isActive } from '../../contract';
import { jobs, threads } from '../schema';

/** These threads of the member's, or all of them. */
export async function removeThreads(tx: Tx, memberId: string, ids?: string[]): Promise<void> {
  // No order can join a thread meanwhile.
  await lockMember(tx, memberId);
  const chosen = and(eq(threads.memberId, memberId), ids && inArray(threads.id, ids));
  const inThem = inArray(jobs.threadId, tx.select({ id: threads.id }).from(threads).where(chosen));
  const made = await tx
    .select({ status: jobs.status, resultIds: jobs.resultIds })
    .from(jobs)
    .where(inThem);
  if (made.some(({ status }) => isActive(status))) throw aiErrors.refusal('thread_busy');
  await tx
    .update(jobs)
    .set({
      threadId: null,
      prompt: '',
      options: {},
      text: '',
      grounding: null,
      files: null,
      resultIds: [],
    })
    .where(inThem);
  const gone = await tx.delete(threads).where(chosen).returning();
  await discardFiles(tx, [
    ...gone.flatMap(({ files }) => files.map(({ id }) => id)),
    ...made.flatMap(({ resultIds }) => resultIds),
  ]);
}
