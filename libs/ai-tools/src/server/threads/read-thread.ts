import { onlyRow, sumOrZero, type Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { filesOf } from '@krapao/media/server';
import type { ParsedInput } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { chatTool, isConversation, type getThread, type ShownThread } from '../../contract';
import { jobs } from '../schema';
import { readBranch, requireTurnOf } from './branch';
import { showFile } from './files';
import { memoryOf, REMEMBERED_TURNS } from './memory';
import { requireThread } from './open-thread';
import { showJobs } from './show-jobs';

async function chargedIn(db: Queryable, threadId: string): Promise<number> {
  const charged = sumOrZero(jobs.charged);
  return onlyRow(await db.select({ charged }).from(jobs).where(eq(jobs.threadId, threadId)))
    .charged;
}

/** The end of the version that is shown, or the part before one of its turns. */
export async function readThread(
  db: Queryable,
  keys: Keys,
  memberId: string,
  { threadId, beforeJobId, limit }: ParsedInput<typeof getThread>,
): Promise<ShownThread> {
  const thread = await requireThread(db, memberId, threadId);
  const lastId = beforeJobId
    ? (await requireTurnOf(db, thread, beforeJobId)).parentId
    : thread.headId;
  const branch = await readBranch(db, lastId, Math.max(limit, REMEMBERED_TURNS));
  const run = branch.slice(-limit);

  const read = new Set(run.flatMap(({ files }) => files ?? []).map(({ id }) => id));
  const files = thread.files.filter(({ id }) => thread.tool !== chatTool.id || read.has(id));
  const names = new Map(files.map(({ id, name }) => [id, name]));
  const stored = await filesOf(db, [...names.keys()]);
  return {
    ...thread,
    files: stored.map((file) => showFile(keys, file, db.now(), names.get(file.id))),
    jobs: await showJobs(db, keys, run),
    hasEarlier: (run[0]?.number ?? 1) > 1,
    remembersFrom: isConversation(thread.tool) ? memoryOf(branch).from : null,
    chargedHundredths: await chargedIn(db, thread.id),
  };
}
