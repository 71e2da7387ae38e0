import type { Queryable, Tx } from '@krapao/db';
import { lockMember } from '@krapao/member/server';
import type { ParsedInput } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import type { fileThread, renameFolder } from '../../contract';
import { aiErrors } from '../../contract';
import { threads } from '../schema';
import { requireThread } from './open-thread';

const oneLine = (name: string): string => name.replace(/\s+/g, ' ');
const isSameName = (a: string, b: string): boolean =>
  cleanTyped(a).toLowerCase() === cleanTyped(b).toLowerCase();

export async function foldersOf(db: Queryable, memberId: string): Promise<string[]> {
  const rows = await db
    .selectDistinct({ folder: threads.folder })
    .from(threads)
    .where(eq(threads.memberId, memberId));
  return rows.flatMap(({ folder }) => folder ?? []).sort(new Intl.Collator('th').compare);
}

/** A name that differs from a folder's only in case or spacing means that folder. */
export async function fileOwnThread(
  tx: Tx,
  memberId: string,
  { threadId, title, pinned, folder }: ParsedInput<typeof fileThread>,
): Promise<void> {
  await lockMember(tx, memberId);
  const thread = await requireThread(tx, memberId, threadId);
  const known = folder && (await foldersOf(tx, memberId)).find((name) => isSameName(name, folder));
  await tx
    .update(threads)
    .set({
      title: title ? oneLine(title) : thread.title,
      pinned,
      folder: folder && (known ?? oneLine(folder)),
    })
    .where(eq(threads.id, threadId));
}

export async function renameOwnFolder(
  tx: Tx,
  memberId: string,
  { folder, to }: ParsedInput<typeof renameFolder>,
): Promise<void> {
  await lockMember(tx, memberId);
  const others = (await foldersOf(tx, memberId)).filter((name) => name !== folder);
  if (to && others.some((name) => isSameName(name, to))) throw aiErrors.refusal('folder_exists');
  await tx
    .update(threads)
    .set({ folder: to && oneLine(to) })
    .where(and(eq(threads.memberId, memberId), eq(threads.folder, folder)));
}
