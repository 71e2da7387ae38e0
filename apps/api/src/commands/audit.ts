import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { auditModules, ConfigError, type Env } from '@krapao/http';
import { DEMO_SECRETS, platformOf, readConfig, readLocation } from '../config';
import { createModules } from '../modules';
import { openDatabase } from '../open-database';

/** Needs only the database, so it can run against a replica or a restored backup. */
export async function audit(env: Env): Promise<void> {
  const location = readLocation(env);
  if (!location.DATABASE_URL && !existsSync(join(location.DATA_DIR, 'database'))) {
    throw new ConfigError([`DATABASE_URL is not set, and ${location.DATA_DIR} holds no database`]);
  }
  // An audit is plain SQL, so placeholders serve for the secrets that the modules ask for.
  const placeholders = { ...DEMO_SECRETS, PUBLIC_URL: 'http://127.0.0.1', LIFF_ID: '0-audit' };
  const modules = createModules(platformOf(readConfig(placeholders), placeholders));
  const db = await openDatabase(location);
  const breaches = await auditModules(db, modules).finally(() => db.close());
  console.log(breaches.length > 0 ? breaches.join('\n') : 'The ledger is sound.');
  process.exitCode = breaches.length > 0 ? 1 : 0;
}
