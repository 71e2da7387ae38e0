import { lockName, type Db, type Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { defineVersions, recordAudit } from '@krapao/staff/server';
import { eq } from 'drizzle-orm';
import {
  bookStaffErrors,
  getLibrary,
  removeFromLibrary,
  saveCategory,
  saveLibraryPrompt,
} from '../contract';
import { categories, library } from './schema';

/** One at a time, so that a category cannot go while something is being put into it. */
function edit(
  db: Db,
  caller: StaffCaller,
  kind: string,
  change: (tx: Tx) => Promise<{ id: number }[]>,
): Promise<Record<string, never>> {
  return db.transaction(async (tx) => {
    await lockName(tx, 'prompt-book.library');
    const [row] = await change(tx);
    if (!row) throw commonErrors.refusal('not_found');
    await recordAudit(tx, caller, { action: 'prompt-library.edit', subject: `${kind}:${row.id}` });
    return {};
  });
}

async function requireLevel(tx: Tx, id: number, level: 'main' | 'sub'): Promise<void> {
  const [category] = await tx.select().from(categories).where(eq(categories.id, id));
  if (!category || (category.parentId === null) !== (level === 'main'))
    throw bookStaffErrors.refusal('wrong_level');
}

const categoryVersions = defineVersions(({ name }: typeof categories.$inferSelect) => name);
const promptVersions = defineVersions(({ uses, ...edited }: typeof library.$inferSelect) => edited);

export const libraryCalls: Handler[] = [
  handle(getLibrary, async ({ db }) => {
    const allCategories = await db.select().from(categories).orderBy(categories.id);
    const allPrompts = await db.select().from(library).orderBy(library.categoryId, library.id);
    return {
      categories: allCategories.map(categoryVersions.addTo),
      prompts: allPrompts.map(promptVersions.addTo),
    };
  }),
  handle(saveCategory, ({ db, caller, input: { id, version, parentId, name } }) =>
    edit(db, caller, 'category', async (tx) => {
      if (id) {
        const [before] = await tx.select().from(categories).where(eq(categories.id, id));
        categoryVersions.require(before, version);
        return tx.update(categories).set({ name }).where(eq(categories.id, id)).returning();
      }
      if (parentId !== null) await requireLevel(tx, parentId, 'main');
      return tx.insert(categories).values({ parentId, name }).returning();
    }),
  ),
  handle(saveLibraryPrompt, ({ db, caller, input: { id, version, ...content } }) =>
    edit(db, caller, 'prompt', async (tx) => {
      await requireLevel(tx, content.categoryId, 'sub');
      if (id) {
        const [before] = await tx.select().from(library).where(eq(library.id, id));
        promptVersions.require(before, version);
        return tx.update(library).set(content).where(eq(library.id, id)).returning();
      }
      return tx
        .insert(library)
        .values({ ...content, createdAt: tx.now() })
        .returning();
    }),
  ),
  handle(removeFromLibrary, ({ db, caller, input: { kind, id } }) =>
    edit(db, caller, kind, async (tx) => {
      if (kind === 'prompt') return tx.delete(library).where(eq(library.id, id)).returning();
      const held =
        (await tx.$count(categories, eq(categories.parentId, id))) +
        (await tx.$count(library, eq(library.categoryId, id)));
      if (held > 0) throw bookStaffErrors.refusal('category_in_use');
      return tx.delete(categories).where(eq(categories.id, id)).returning();
    }),
  ),
];
