import type { Queryable } from '@krapao/db';
import { readMarks, type Env } from '@krapao/http';
import { isWeakKey, liveServicesOf, testAddressesOf } from './unsafe-settings';

export async function hasMembers(db: Queryable): Promise<boolean> {
  const isMigrated = await db.query(`select where to_regclass('member.members_view') is not null`);
  return (
    isMigrated.length > 0 && (await db.query('select from member.members_view limit 1')).length > 0
  );
}

/**
 * The settings that are wrong for this database, which is either a rehearsal's or holds real money.
 * Without `db`, because it cannot be read, it counts as new and real. It only reads.
 */
export async function reviewPurpose(env: Env, db?: Queryable): Promise<string[]> {
  const isRehearsal = !!db && 'rehearsal' in (await readMarks(db));
  const why = db
    ? 'whose payments would become real balances here. Rehearse on a new database, made by krapao migrate --rehearsal'
    : 'and the database’s mark as a rehearsal cannot be read';
  const problems = isRehearsal
    ? liveServicesOf(env).map(
        (name) =>
          `${name} has a live address, and this database is a rehearsal’s, whose balances are made up`,
      )
    : testAddressesOf(env).map((name) => `${name} is a provider’s test service, ${why}`);

  const keepsWeakSecret =
    env.KEEP_WEAK_SERVER_SECRET === 'true' && isWeakKey(env.SERVER_SECRET ?? '');
  if (keepsWeakSecret && !(db && (await hasMembers(db))))
    problems.push('KEEP_WEAK_SERVER_SECRET is only for a database that has members already');
  return problems;
}
