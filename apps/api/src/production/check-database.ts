import { onlyRow, type Queryable } from '@krapao/db';
import type { Finding } from './findings';

const OLDEST_VERSION = 15;
// A `gvkey` allows five seconds, and replicas must agree to within that.
const MAX_CLOCK_ERROR_SECONDS = 2;

interface Facts {
  version: number;
  encoding: string;
  isReadOnly: boolean;
  mayCreate: boolean;
  unsafe: string | null;
  seconds: number;
}

/** Rejects when Krapao cannot run on it, and otherwise gives what it found. */
export async function checkDatabase(db: Queryable): Promise<Omit<Finding, 'name'>> {
  await db.query('select 1');
  const askedAt = Date.now();
  const { version, encoding, isReadOnly, mayCreate, unsafe, seconds } = onlyRow(
    await db.query<Facts>(
      `select current_setting('server_version_num')::int / 10000 as version,
              current_setting('server_encoding') as encoding,
              current_setting('transaction_read_only')::bool as "isReadOnly",
              has_database_privilege(current_database(), 'create') as "mayCreate",
              (select string_agg(name, ' and ' order by name) from pg_settings
                where name in ('fsync', 'synchronous_commit') and setting = 'off') as unsafe,
              extract(epoch from clock_timestamp())::float8 as seconds`,
    ),
  );
  const clockError = Math.max(askedAt / 1000 - seconds, seconds - Date.now() / 1000);
  if (version < OLDEST_VERSION) throw new Error(`PostgreSQL ${version} is older than 15.`);
  if (encoding !== 'UTF8') throw new Error(`Its encoding is ${encoding}, and Thai needs UTF8.`);
  if (isReadOnly) throw new Error('It is read-only. Is this a standby?');
  if (!mayCreate) throw new Error('This user may not create schemas, which migrations do.');
  if (unsafe) return { status: 'warn', text: `With ${unsafe} off, a crash can lose payments.` };
  if (clockError > MAX_CLOCK_ERROR_SECONDS)
    return { status: 'warn', text: `Its clock is ${Math.round(clockError)} s from this one’s.` };
  return { status: 'ok', text: `PostgreSQL ${version}, with durable commits.` };
}
