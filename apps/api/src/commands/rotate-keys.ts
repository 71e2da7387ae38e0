import type { Env } from '@krapao/http';
import { reseal } from '@krapao/keys';
import { claimDatabase, sealedColumnsOf } from '../claim-database';
import { keysOf, readLocation, readSecrets } from '../config';
import { openExistingDatabase } from '../open-database';
import { unconnectedModules } from '../unconnected-modules';

/** Safe beside live traffic, and to interrupt and run again. */
export async function rotateKeys(env: Env): Promise<void> {
  const secrets = readSecrets(env);
  const keys = keysOf(secrets);
  const modules = unconnectedModules();
  const db = await openExistingDatabase(readLocation(env));
  try {
    await claimDatabase(db, { keys, serverSecret: secrets.SERVER_SECRET, modules });
    for (const [column, purpose] of Object.entries(sealedColumnsOf(modules))) {
      console.log(`${column}: ${await reseal(db, keys, column, purpose)} moved`);
    }
    console.log(`Every stored value is under the first key, ${keys.ids[0]}.`);
  } finally {
    await db.close();
  }
}
