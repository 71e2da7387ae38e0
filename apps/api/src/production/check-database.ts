import { onlyRow, type Queryable } from '@krapao/db';
import { ConfigError, isHeldAfterRestore, readMarks } from '@krapao/http';
import type { Finding } from './findings';

const OLDEST_VERSION = 15;
// A `gvkey` allows five seconds, and replicas must agree to within that.
const MAX_CLOCK_ERROR_SECONDS = 2;

interface Facts {
  version: number;
  encoding: string;
  isReadOnly: boolean;
  isMigrated: boolean;
  mayCreate: boolean;
  mayDropGuards: boolean;
  unsafe: string | null;
  seconds: number;
}

const FACTS = `
  select current_setting('server_version_num')::int / 10000 as version,
         current_setting('server_encoding') as encoding,
         current_setting('transaction_read_only')::bool as "isReadOnly",
         to_regnamespace('ledger') is not null as "isMigrated",
         has_database_privilege(current_database(), 'create') as "mayCreate",
         coalesce((select pg_has_role(nspowner, 'member') from pg_namespace where nspname = 'ledger'),
                  true) as "mayDropGuards",
         (select string_agg(name, ' and ' order by name) from pg_settings
           where name in ('fsync', 'synchronous_commit') and setting = 'off') as unsafe,
         extract(epoch from clock_timestamp())::float8 as seconds`;

function problemsOf({
  version,
  encoding,
  isReadOnly,
  isMigrated,
  mayCreate,
  unsafe,
}: Facts): string[] {
  return [
    version < OLDEST_VERSION && `PostgreSQL ${version} is older than ${OLDEST_VERSION}`,
    encoding !== 'UTF8' && `PostgreSQL’s encoding is ${encoding}, and Thai needs UTF8`,
    isReadOnly && 'PostgreSQL is read-only, as a standby is',
    !isMigrated &&
      !mayCreate &&
      'The database is empty, and this user may not make tables: run krapao migrate',
    unsafe !== null && `PostgreSQL has ${unsafe} off, so a crash can lose payments`,
  ].filter((problem) => problem !== false);
}

/** Rejects when Krapao must not run on it, and otherwise gives what it found. It only reads. */
export async function checkDatabase(db: Queryable): Promise<Omit<Finding, 'name'>> {
  await db.query('select 1');
  const askedAt = Date.now();
  const facts = onlyRow(await db.query<Facts>(FACTS));
  const clockError = Math.max(askedAt / 1000 - facts.seconds, facts.seconds - Date.now() / 1000);
  const problems = problemsOf(facts);
  if (problems.length > 0) throw new ConfigError(problems);

  const isHeld = facts.isMigrated && (await isHeldAfterRestore(db));
  const warnings = [
    isHeld && 'It is held after a restore, until finance releases it.',
    facts.mayDropGuards && 'This user could drop the ledger’s triggers: see DATABASE_OWNER_URL.',
    clockError > MAX_CLOCK_ERROR_SECONDS &&
      `Its clock is ${Math.round(clockError)} s from this one’s.`,
  ].filter((warning) => warning !== false);
  const purpose = 'rehearsal' in (await readMarks(db)) ? ', marked as a rehearsal' : '';
  const text = [`PostgreSQL ${facts.version}, with durable commits${purpose}.`, ...warnings].join(
    ' ',
  );
  return { status: warnings.length > 0 ? 'warn' : 'ok', text };
}
