import { ConfigError, type Env } from '@krapao/http';
import { prepareQueues } from '@krapao/jobs';
import { claimDatabase } from '../claim-database';
import { platformOf, readConfig, readOwnerUrl } from '../config';
import { createModules } from '../modules';
import { openDatabase } from '../open-database';
import { admitServingRole } from '../production/serving-role';
import { plainDatabaseLinksOf, weakKeysOf } from '../production/unsafe-settings';
import { fail } from './fail';

/** All that takes more rights than serving does. It can run beside replicas, and again. */
export async function migrateCommand(env: Env, args: string[]): Promise<void> {
  if (args.some((arg) => arg !== '--rehearsal'))
    return fail('Usage: krapao migrate [--rehearsal]', 2);
  const config = readConfig(env);
  const { DATABASE_URL } = config;
  if (!DATABASE_URL) throw new ConfigError(['DATABASE_URL is not set']);

  const problems = [...plainDatabaseLinksOf(env), ...weakKeysOf(env)];
  if (problems.length > 0) throw new ConfigError(problems);

  const ownerUrl = readOwnerUrl(env);
  const platform = platformOf(config, env);
  const modules = createModules(platform);
  const db = await openDatabase({ ...config, DATABASE_URL: ownerUrl ?? DATABASE_URL });
  try {
    const asRehearsal = args.length > 0;
    await claimDatabase(db, {
      keys: platform.keys,
      serverSecret: config.SERVER_SECRET,
      modules,
      use: 'production',
      asRehearsal,
    });
    // Each queue is a table, and so is the one that pg-boss makes for its schedules.
    const workers = modules.flatMap((module) => module.workers ?? []);
    await prepareQueues(db, workers, { schedules: true });
    if (ownerUrl) await admitServingRole(db, DATABASE_URL);
    console.log(`The database is up to date${asRehearsal ? ', and marked as a rehearsal' : ''}.`);
  } finally {
    await db.close();
  }
}
