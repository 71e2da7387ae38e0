import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { auditModules, ConfigError, type Env } from '@krapao/http';
import { ledgerModule } from '@krapao/ledger';
import { readLocation } from '../config';
import { openDatabase } from '../open-database';

/** Needs only the database, so it can run against a replica or a restored backup. */
export async function audit(env: Env): Promise<void> {
  const location = readLocation(env);
  if (!location.DATABASE_URL && !existsSync(join(location.DATA_DIR, 'database'))) {
    throw new ConfigError([`DATABASE_URL is not set, and ${location.DATA_DIR} holds no database`]);
  }
  const db = await openDatabase(location);
  const breaches = await auditModules(db, [ledgerModule]).finally(() => db.close());
  console.log(breaches.length > 0 ? breaches.join('\n') : 'The ledger is sound.');
  process.exitCode = breaches.length > 0 ? 1 : 0;
}
