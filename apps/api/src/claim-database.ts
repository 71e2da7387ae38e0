import { holdOffMigrations, migrate, type Db, type Queryable } from '@krapao/db';
import { baseModules, ConfigError, leaveMarks, readMarks, type ServerModule } from '@krapao/http';
import { countByKey, type Keys, type SealedColumns } from '@krapao/keys';
import { hasMembers } from './production/review-purpose';
import { isWeakKey, weakKeyProblem } from './production/unsafe-settings';

export interface Claimant {
  keys: Keys;
  modules: readonly ServerModule[];
  /** Left out by a command that may work on either. */
  use?: 'demo' | 'production';
  /** Marks a new database for good as one for test money. */
  asRehearsal?: boolean;
}

const OTHER_USE = {
  demo: 'DATABASE_URL is a production database, and the demo would add made-up money and staff to it',
  production: 'DATABASE_URL is a demo’s database, whose staff passwords are public',
};

export const sealedColumnsOf = (modules: readonly ServerModule[]): SealedColumns =>
  Object.assign({}, ...modules.map(({ sealed }) => sealed));

const secretMarkOf = (keys: Keys): string => keys.hash('secret-mark', '').slice(0, 16);

/** Why this process must not use this database. It only reads. */
export async function mismatchesOf(
  db: Queryable,
  { keys, modules, use }: Claimant,
): Promise<string[]> {
  const marks = await readMarks(db);
  if (use && marks.use && marks.use !== use) return [OTHER_USE[use]];
  const problems = [...(await countByKey(db, sealedColumnsOf(modules)))]
    .filter(([id]) => !keys.ids.includes(id))
    .map(
      ([id, count]) => `ENCRYPTION_KEYS lacks the key with id ${id}, which ${count} values need`,
    );
  // With another secret every right PIN would count as a wrong one, and lock its member out.
  if (marks.secret && marks.secret !== secretMarkOf(keys)) {
    problems.push('SERVER_SECRET is not the one that this database was first used with');
  }
  return problems;
}

async function markAsRehearsal(tx: Queryable): Promise<void> {
  const marks = await readMarks(tx);
  if (marks.rehearsal) return;
  if (marks.secret)
    throw new ConfigError(['This database has been used, and only a new one can be a rehearsal’s']);
  await leaveMarks(tx, { rehearsal: tx.now().toISOString() });
}

/** Refuses a database that belongs to other keys or another use, and then migrates it. */
export async function claimDatabase(
  db: Db,
  claimant: Claimant & { serverSecret: string },
): Promise<void> {
  const { keys, modules, use, serverSecret } = claimant;
  // A database keeps its first secret, and an import would give it the members that excuse a weak one.
  if (use !== 'demo' && isWeakKey(serverSecret) && !(await hasMembers(db)))
    throw new ConfigError([weakKeyProblem('SERVER_SECRET')]);
  await migrate(db, baseModules);
  // One transaction, so that a refused claim leaves no mark, and of two first claims one wins.
  await db.transaction(async (tx) => {
    await holdOffMigrations(tx);
    if (claimant.asRehearsal) await markAsRehearsal(tx);
    await leaveMarks(tx, { secret: secretMarkOf(keys), ...(use && { use }) });
    const problems = await mismatchesOf(tx, claimant);
    if (problems.length > 0) throw new ConfigError(problems);
  });
  await migrate(db, modules);
}
