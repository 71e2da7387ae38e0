import { randomUUID } from 'node:crypto';
import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { attachFile, requireFile } from '@krapao/media/server';
import { and, eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { aiErrors, findPreset, type Order, type Tool } from '../../contract';
import { ACTIVE } from '../pipeline/pipeline';
import { jobs, threads, type Thread } from '../schema';

const TITLE_CHARACTERS = 80;

export async function requireThread(db: Queryable, memberId: string, id: string): Promise<Thread> {
  const [thread] = z.uuid().safeParse(id).success
    ? await db
        .select()
        .from(threads)
        .where(and(eq(threads.id, id), eq(threads.memberId, memberId)))
    : [];
  if (!thread) throw aiErrors.refusal('result_not_found');
  return thread;
}

export async function openThread(
  tx: Tx,
  memberId: string,
  { tool, files, prompt, preset }: Order,
): Promise<Thread> {
  for (const { id } of files) {
    await attachFile(tx, { name: (await requireFile(tx, id)).purpose }, memberId, id);
  }
  const title = [...(prompt || files[0]?.name || '').replace(/\s+/g, ' ')]
    .slice(0, TITLE_CHARACTERS)
    .join('');
  const thread = {
    id: randomUUID(),
    memberId,
    tool,
    files,
    title,
    preset: findPreset(tool, preset)?.id,
  };
  return onlyRow(await tx.insert(threads).values(thread).returning());
}

export async function continueThread(
  tx: Tx,
  memberId: string,
  tool: Tool,
  id: string,
): Promise<Thread> {
  const thread = await requireThread(tx, memberId, id);
  if (thread.tool !== tool.id) throw aiErrors.refusal('result_not_found');
  if ((await tx.$count(jobs, and(eq(jobs.threadId, id), ACTIVE))) > 0)
    throw aiErrors.refusal('thread_busy');
  return thread;
}
