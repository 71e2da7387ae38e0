import type { Queryable } from '@krapao/db';
import { eq } from 'drizzle-orm';
import type { Preferences } from '../contract';
import { preferences } from './schema';

export async function readPreferences(db: Queryable, memberId: string): Promise<Preferences> {
  const [saved] = await db.select().from(preferences).where(eq(preferences.memberId, memberId));
  return {
    answerLanguage: saved?.answerLanguage ?? null,
    toLine: saved?.toLine ?? false,
    instructions: saved?.instructions ?? '',
  };
}

export async function changePreferences(
  db: Queryable,
  memberId: string,
  change: Partial<Preferences>,
): Promise<void> {
  const row = { ...change, memberId };
  await db
    .insert(preferences)
    .values(row)
    .onConflictDoUpdate({ target: preferences.memberId, set: row });
}
