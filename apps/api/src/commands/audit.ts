import { auditModules, type Env } from '@krapao/http';
import { readLocation } from '../config';
import { openExistingDatabase } from '../open-database';
import { unconnectedModules } from '../unconnected-modules';

/** Needs only the database, so it can run against a replica or a restored backup. */
export async function audit(env: Env): Promise<void> {
  const db = await openExistingDatabase(readLocation(env));
  const breaches = await auditModules(db, unconnectedModules()).finally(() => db.close());
  console.log(breaches.length > 0 ? breaches.join('\n') : 'The ledger is sound.');
  process.exitCode = breaches.length > 0 ? 1 : 0;
}
