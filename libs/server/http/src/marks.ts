import type { Queryable } from '@krapao/db';
import { marks } from './schema';

/** What the database's first user said of itself. Empty before the first migration. */
export async function readMarks(db: Queryable): Promise<Record<string, string>> {
  const found = await db.query(`select from pg_class where oid = to_regclass('http.marks')`);
  const rows = found.length > 0 ? await db.select().from(marks) : [];
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** A mark that is there already stays as it is. */
export async function leaveMarks(db: Queryable, given: Record<string, string>): Promise<void> {
  const rows = Object.entries(given).map(([name, value]) => ({ name, value }));
  await db.insert(marks).values(rows).onConflictDoNothing();
}
