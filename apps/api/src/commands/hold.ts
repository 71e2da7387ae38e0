import { holdAfterRestore } from '@krapao/finance/server';
import type { Env } from '@krapao/http';
import { readLocation } from '../config';
import { openExistingDatabase } from '../open-database';

/** For a database that was brought back by any means, before a replica starts on it. */
export async function hold(env: Env): Promise<void> {
  const db = await openExistingDatabase(readLocation(env));
  await db.transaction(holdAfterRestore).finally(() => db.close());
  console.log(
    'Members, payouts, card refunds and tax invoices are held. Finance releases them in the console, under After a restore.',
  );
}
