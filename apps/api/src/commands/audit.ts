import { databaseErrorOf } from '@krapao/db';
import { auditModules, ConfigError, type Env } from '@krapao/http';
import { readLocation } from '../config';
import { openExistingDatabase } from '../open-database';
import { unconnectedModules } from '../unconnected-modules';

const UNDEFINED_TABLE = '42P01';

function explainMissingTable(error: unknown): never {
  if (databaseErrorOf(error)?.code !== UNDEFINED_TABLE) throw error;
  throw new ConfigError([
    'The database lacks this release’s tables: it is the wrong one, or no replica has migrated it',
  ]);
}

/** Needs only the database, so it can run against a replica or a restored backup. */
export async function audit(env: Env): Promise<void> {
  const db = await openExistingDatabase(readLocation(env));
  const breaches = await auditModules(db, unconnectedModules())
    .catch(explainMissingTable)
    .finally(() => db.close());
  console.log(breaches.length > 0 ? breaches.join('\n') : 'The ledger is sound.');
  process.exitCode = breaches.length > 0 ? 1 : 0;
}
