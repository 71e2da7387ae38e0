import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createDb, lockFolder, openPglite, openPostgres, type Db } from '@krapao/db';
import { ConfigError } from '@krapao/http';
import type { Location } from './config';

/** PostgreSQL when `DATABASE_URL` is set, and otherwise PGlite in the data folder. */
export async function openDatabase({
  DATABASE_URL,
  DATABASE_DIRECT_URL,
  DATABASE_POOL_SIZE,
  DATA_DIR,
}: Location): Promise<Db> {
  if (DATABASE_URL)
    return createDb(openPostgres(DATABASE_URL, DATABASE_POOL_SIZE, DATABASE_DIRECT_URL));
  const release = lockFolder(DATA_DIR);
  const driver = await openPglite(join(DATA_DIR, 'database'));
  return createDb({ ...driver, close: () => driver.close().finally(release) });
}

/** For a command that would find nothing wrong with a new, empty database. */
export async function openExistingDatabase(location: Location): Promise<Db> {
  if (!location.DATABASE_URL && !existsSync(join(location.DATA_DIR, 'database'))) {
    throw new ConfigError([`DATABASE_URL is not set, and ${location.DATA_DIR} holds no database`]);
  }
  return openDatabase(location);
}
