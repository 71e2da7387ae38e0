import { randomUUID } from 'node:crypto';
import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { attachFile, requireFile } from '@krapao/media/server';
import { and, eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { aiErrors, chatTool, findPreset, MAX_TITLE_CHARACTERS, type Order } from '../../contract';
import { type Thread, threads } from '../schema';

export async function findThread(
  db: Queryable,
  memberId: string,
  id: string,
): Promise<Thread | undefined> {
  if (!z.uuid().safeParse(id).success) return undefined;
  const own = and(eq(threads.id, id), eq(threads.memberId, memberId));
  return (await db.select().from(threads).where(own))[0];
}

export async function requireThread(db: Queryable, memberId: string, id: string): Promise<Thread> {
  const thread = await findThread(db, memberId, id);
  if (!thread) throw aiErrors.refusal('result_not_found');
  return thread;
}

export const titleOf = ({ prompt, files }: Order): string =>
  [...(prompt || files[0]?.name || '').replace(/\s+/g, ' ')]
    .slice(0, MAX_TITLE_CHARACTERS)
    .join('');

/** A thread's files are kept until it is deleted, and count towards the member's storage. */
export async function addFiles(tx: Tx, thread: Thread, files: Order['files']): Promise<Thread> {
  if (files.length === 0) return thread;
  for (const { id } of files) {
    await attachFile(tx, { name: (await requireFile(tx, id)).purpose }, thread.memberId, id);
  }
  const all = [...thread.files, ...files];
  await tx.update(threads).set({ files: all }).where(eq(threads.id, thread.id));
  return { ...thread, files: all };
}

export async function openThread(tx: Tx, memberId: string, order: Order): Promise<Thread> {
  const tool = order.inChat ? chatTool.id : order.tool;
  const thread = {
    id: randomUUID(),
    memberId,
    tool,
    files: [],
    title: '',
    preset: findPreset(tool, order.preset)?.id,
  };
  return onlyRow(await tx.insert(threads).values(thread).returning());
}
