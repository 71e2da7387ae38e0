import type { Queryable } from '@krapao/db';
import type { CallOutput, Localized, ParsedInput } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { and, count, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { bookErrors, type getShelves, type listPrompts, type Prompt } from '../contract';
import { categories, folders, library, prompts } from './schema';

const MOST_FOUND = 50;

export const folded = (text: string): string => cleanTyped(text).toLowerCase();
const inBoth = (text: string): Localized => ({ th: text, en: text });

async function fromLibrary(db: Queryable, where?: SQL): Promise<Prompt[]> {
  const rows = await db.select().from(library).where(where).orderBy(library.id);
  return rows.map((row) => ({
    ...row,
    key: `library-${row.id}`,
    createdAt: row.createdAt.toISOString(),
  }));
}

async function fromFolders(db: Queryable, memberId: string, where?: SQL): Promise<Prompt[]> {
  const rows = await db.select().from(prompts).where(where).orderBy(prompts.id);
  return rows.map(({ id, folderId, shareToken, name, description, detail, tool, uses, ...row }) => {
    const sharedKey = shareToken && `shared-${shareToken}`;
    const isOwn = row.memberId === memberId;
    return {
      name: inBoth(name),
      description: inBoth(description),
      detail: inBoth(detail),
      tool,
      uses,
      ...(isOwn
        ? { key: `own-${id}`, own: { id, folderId, sharedKey } }
        : { key: sharedKey ?? '' }),
      createdAt: row.createdAt.toISOString(),
    };
  });
}

/** Where a key leads for this member. Another member's prompt is reached only by its token. */
function locate(
  memberId: string,
  key: string,
): { table: typeof library | typeof prompts; where?: SQL } {
  const [, kind, id] = /^(library|own)-(\d{1,9})$/.exec(key) ?? [];
  if (kind === 'library') return { table: library, where: eq(library.id, Number(id)) };
  const own = and(eq(prompts.id, Number(id)), eq(prompts.memberId, memberId));
  return {
    table: prompts,
    where: kind ? own : eq(prompts.shareToken, key.replace(/^shared-/, '')),
  };
}

export async function readPrompt(db: Queryable, memberId: string, key: string): Promise<Prompt> {
  const { table, where } = locate(memberId, key);
  const [prompt] = await (table === library
    ? fromLibrary(db, where)
    : fromFolders(db, memberId, where));
  if (!prompt) throw bookErrors.refusal('prompt_not_found');
  return prompt;
}

export async function addUse(db: Queryable, memberId: string, key: string): Promise<void> {
  const { table, where } = locate(memberId, key);
  const counted = await db
    .update(table)
    .set({ uses: sql`uses + 1` })
    .where(where)
    .returning({ id: table.id });
  if (counted.length === 0) throw bookErrors.refusal('prompt_not_found');
}

export async function readShelves(
  db: Queryable,
  memberId: string,
): Promise<CallOutput<typeof getShelves>> {
  return {
    categories: await db
      .select({ ...getTableColumns(categories), prompts: count(library.id) })
      .from(categories)
      .leftJoin(library, eq(library.categoryId, categories.id))
      .groupBy(categories.id)
      .orderBy(categories.id),
    folders: await db
      .select({ id: folders.id, name: folders.name, prompts: count(prompts.id) })
      .from(folders)
      .leftJoin(prompts, eq(prompts.folderId, folders.id))
      .where(eq(folders.memberId, memberId))
      .groupBy(folders.id)
      .orderBy(folders.id),
  };
}

export async function readShelf(
  db: Queryable,
  memberId: string,
  { in: kind, id }: ParsedInput<typeof listPrompts>,
): Promise<CallOutput<typeof listPrompts>> {
  if (kind === 'category') {
    const [category] = await db.select().from(categories).where(eq(categories.id, id));
    if (category)
      return { name: category.name, prompts: await fromLibrary(db, eq(library.categoryId, id)) };
  } else {
    const [folder] = await db
      .select()
      .from(folders)
      .where(and(eq(folders.id, id), eq(folders.memberId, memberId)));
    if (folder)
      return {
        name: inBoth(folder.name),
        prompts: await fromFolders(db, memberId, eq(prompts.folderId, id)),
      };
  }
  throw bookErrors.refusal('shelf_not_found');
}

/** By parts of words, since Thai has no spaces between them. Both lists are short. */
export async function search(db: Queryable, memberId: string, text: string): Promise<Prompt[]> {
  const words = folded(text).split(' ');
  const all = [
    ...(await fromFolders(db, memberId, eq(prompts.memberId, memberId))),
    ...(await fromLibrary(db)),
  ];
  return all
    .filter(({ name, description, detail }) => {
      const whole = folded([name, description, detail].flatMap(Object.values).join(' '));
      return words.every((word) => whole.includes(word));
    })
    .slice(0, MOST_FOUND);
}
