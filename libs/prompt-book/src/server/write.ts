import { onlyRow, type Tx } from '@krapao/db';
import { lockMember, requireActive } from '@krapao/member/server';
import type { ParsedInput } from '@krapao/protocol';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import { bookErrors, MOST, type saveFolder, type savePrompt } from '../contract';
import { folded } from './read';
import { folders, prompts } from './schema';

type Owned = typeof folders | typeof prompts;

export const owned = (table: Owned, memberId: string, id: number): SQL | undefined =>
  and(eq(table.id, id), eq(table.memberId, memberId));

/** The member's lock makes the names and counts exact. */
async function requireRoom(
  tx: Tx,
  kind: 'folder' | 'prompt',
  row: { memberId: string; nameKey: string },
  id = 0,
): Promise<void> {
  requireActive(await lockMember(tx, row.memberId));
  const [table, max] = kind === 'folder' ? [folders, MOST.folders] : [prompts, MOST.prompts];
  const others = and(eq(table.memberId, row.memberId), ne(table.id, id));
  if ((await tx.$count(table, and(others, eq(table.nameKey, row.nameKey)))) > 0)
    throw bookErrors.refusal(`${kind}_name_exists`);
  if ((await tx.$count(table, others)) >= max)
    throw bookErrors.refusal(`too_many_${kind}s`, { max });
}

export async function writeFolder(
  tx: Tx,
  memberId: string,
  { id, name }: ParsedInput<typeof saveFolder>,
): Promise<{ id: number }> {
  const row = { memberId, name, nameKey: folded(name) };
  await requireRoom(tx, 'folder', row, id);
  if (!id) return onlyRow(await tx.insert(folders).values(row).returning());
  const [saved] = await tx
    .update(folders)
    .set(row)
    .where(owned(folders, memberId, id))
    .returning();
  if (!saved) throw bookErrors.refusal('shelf_not_found');
  return saved;
}

export async function writePrompt(
  tx: Tx,
  memberId: string,
  { id, folder, ...content }: ParsedInput<typeof savePrompt>,
): Promise<{ id: number }> {
  const named = { ...content, memberId, nameKey: folded(content.name) };
  await requireRoom(tx, 'prompt', named, id);
  const [home] =
    typeof folder === 'string'
      ? [await writeFolder(tx, memberId, { name: folder })]
      : await tx
          .select()
          .from(folders)
          .where(owned(folders, memberId, folder))
          .for('key share');
  if (!home) throw bookErrors.refusal('shelf_not_found');

  const row = { ...named, folderId: home.id };
  if (!id)
    return onlyRow(
      await tx
        .insert(prompts)
        .values({ ...row, createdAt: tx.now() })
        .returning(),
    );
  const [saved] = await tx
    .update(prompts)
    .set(row)
    .where(owned(prompts, memberId, id))
    .returning();
  if (!saved) throw bookErrors.refusal('prompt_not_found');
  return saved;
}
