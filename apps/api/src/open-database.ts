import { join } from 'node:path';
import { createDb, lockFolder, openPglite, openPostgres, type Db } from '@krapao/db';
import type { Location } from './config';

/** PostgreSQL when `DATABASE_URL` is set, and otherwise PGlite in the data folder. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Location): Promise<Db> {
  if (DATABASE_URL) return createDb(openPostgres(DATABASE_URL));
  const release = lockFolder(DATA_DIR);
  const driver = await openPglite(join(DATA_DIR, 'database'));
  return createDb({ ...driver, close: () => driver.close().finally(release) });
}
