import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Db, Tx } from './db';
import { lockName, shareName } from './named-locks';

/** SQL by file path, as `import.meta.glob` gives it, so that it travels inside the bundle. */
export type Migrations = Record<string, string>;

export interface MigrationSource {
  name: string;
  migrations?: Migrations;
}

/** Applies what is new, in the sources' order, all or nothing. Replicas may start together. */
export async function migrate(db: Db, sources: readonly MigrationSource[]): Promise<void> {
  await db.transaction(async (tx) => {
    await lockName(tx, 'krapao.migrate');
    // Live traffic queues behind a migration that waits for a table, so it soon gives up instead.
    await tx.query(`set local lock_timeout = '10s'`);
    // IF NOT EXISTS would ask for a right that the serving role lacks, even with nothing to do.
    if ((await tx.query(`select where to_regnamespace('migrations') is null`)).length > 0)
      await tx.query('create schema migrations');
    for (const { name, migrations } of sources) {
      if (migrations) await migrateLibrary(tx, name, migrations);
    }
  });
}

/** Keeps migrations out until `tx` ends. One that reads many tables could deadlock with them. */
export async function holdOffMigrations(tx: Tx): Promise<void> {
  await shareName(tx, 'krapao.migrate');
}

async function migrateLibrary(tx: Tx, library: string, migrations: Migrations): Promise<void> {
  const journal = `migrations."${library}"`;
  if ((await tx.query('select where to_regclass($1) is null', [journal])).length > 0) {
    await tx.query(`create table ${journal} (
      name text primary key, checksum text not null, applied_at timestamptz not null default now())`);
  }
  const applied = await tx.query<{ name: string; checksum: string }>(`select * from ${journal}`);

  for (const [path, sql] of Object.entries(migrations).sort(([a], [b]) => a.localeCompare(b))) {
    const name = basename(path, '.sql');
    // A Windows checkout may change the line ends.
    const checksum = createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex');
    const earlier = applied.find((row) => row.name === name);
    if (earlier?.checksum === checksum) continue;
    if (earlier) throw new Error(`Migration ${library}/${name} was edited after it was applied.`);
    await tx.script(sql);
    await tx.query(`insert into ${journal} (name, checksum) values ($1, $2)`, [name, checksum]);
  }
}
