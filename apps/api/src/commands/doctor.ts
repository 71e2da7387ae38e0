import type { Db } from '@krapao/db';
import { ConfigError, type Env } from '@krapao/http';
import { countByKey } from '@krapao/keys';
import { mismatchesOf, sealedColumnsOf } from '../claim-database';
import { keysOf, readLocation, readSecrets } from '../config';
import { openDatabase } from '../open-database';
import { checkDatabase } from '../production/check-database';
import { checkService, findingOf, type Finding } from '../production/findings';
import { reviewPurpose } from '../production/review-purpose';
import { reviewSettings } from '../production/review-settings';
import { unconnectedModules } from '../unconnected-modules';
import { SERVICES } from '../services';
import { fail } from './fail';

const NAMES = ['settings', 'database', 'keys', ...SERVICES.map(({ name }) => name)];

async function checkSettings(env: Env, db?: Db): Promise<Finding[]> {
  const { problems, warnings } = reviewSettings(env);
  problems.push(...(await reviewPurpose(env, db).catch(() => reviewPurpose(env))));
  const as = (status: Finding['status'], texts: string[]): Finding[] =>
    texts.map((text) => ({ name: 'settings', status, text: `${text}.` }));
  const verdict = problems.length > 0 ? as('FAIL', problems) : as('ok', ['serve accepts them']);
  return [...verdict, ...as('warn', warnings)];
}

async function checkKeys(env: Env, db?: Db): Promise<Omit<Finding, 'name'>> {
  const keys = keysOf(readSecrets(env));
  const modules = unconnectedModules();
  if (!db) throw new Error('They cannot be checked without the database.');
  const problems = await mismatchesOf(db, { keys, modules, use: 'production' });
  if (problems.length > 0) throw new ConfigError(problems);
  const counts = await countByKey(db, sealedColumnsOf(modules));
  const uses = keys.ids.map((id) => `key ${id} holds ${counts.get(id) ?? 0} values`);
  return { status: 'ok', text: `They fit this database: ${uses.join(', ')}.` };
}

/** Changes nothing, and goes on past a failure, so that one run shows all there is to mend. */
export async function doctor(env: Env, args: string[]): Promise<void> {
  if (args.some((name) => !NAMES.includes(name)))
    return fail(`Usage: krapao doctor [check…]\n\nThe checks are ${NAMES.join(', ')}.`, 2);
  const isWanted = ({ name }: { name: string }): boolean => !args[0] || args.includes(name);

  let opened: Db | undefined;
  /** Once it has answered. */
  let db: Db | undefined;
  const database = await findingOf('database', async () => {
    if (!env.DATABASE_URL) throw new Error('DATABASE_URL is not set.');
    opened = await openDatabase(readLocation(env));
    await opened.query('select 1');
    db = opened;
    return checkDatabase(opened);
  });
  const settings = await checkSettings(env, db);
  const others = await Promise.all([
    findingOf('keys', () => checkKeys(env, db)),
    ...SERVICES.filter(isWanted).map((service) => checkService(service, env, db)),
  ]);
  await opened?.close();

  const findings = [...settings, database, ...others].filter(isWanted);
  for (const { status, name, text } of findings)
    console.log(`${status.padEnd(6)}${name.padEnd(15)}${text}`);
  process.exitCode = findings.some(({ status }) => status === 'FAIL') ? 1 : 0;
}
