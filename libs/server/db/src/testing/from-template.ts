import { createHash, randomUUID } from 'node:crypto';
import pg from 'pg';
import { createDb } from '../db';
import { migrate, type MigrationSource } from '../migrate';
import { openPostgres } from '../postgres-driver';

function urlOf(database: string): string {
  const cluster = process.env.KRAPAO_TEST_POSTGRES;
  if (!cluster) throw new Error('PostgreSQL was not found. Install it, or set POSTGRES_BIN.');
  return new URL(database, cluster).href;
}

async function asAdmin(url: string, work: (admin: pg.Client) => Promise<unknown>): Promise<void> {
  const admin = new pg.Client(url);
  await admin.connect();
  await work(admin).finally(() => admin.end());
}

/** It gets its name last, so that a failed migration leaves no half-made template. */
async function makeTemplate(
  admin: pg.Client,
  name: string,
  sources: readonly MigrationSource[],
): Promise<void> {
  const draft = `draft_${randomUUID()}`;
  await admin.query(`create database "${draft}"`);
  const db = createDb(openPostgres(urlOf(draft), 1));
  await migrate(db, sources).finally(() => db.close());
  await admin.query(`alter database "${draft}" rename to "${name}"`);
}

/** A migrated database in the run's cluster. Files with the same migrations share a template. */
export async function databaseFromTemplate(
  sources: readonly MigrationSource[],
): Promise<{ url: string; drop(): Promise<void> }> {
  const content = JSON.stringify(
    sources.flatMap(({ name, migrations }) => (migrations ? [[name, migrations]] : [])),
  );
  const template = `template_${createHash('sha256').update(content).digest('hex').slice(0, 16)}`;
  const name = `test_${randomUUID()}`;
  // Kept for the drop, since a benchmark may start another cluster meanwhile.
  const cluster = urlOf('postgres');
  await asAdmin(cluster, async (admin) => {
    await admin.query('select pg_advisory_lock(hashtext($1))', [template]);
    const { rowCount } = await admin.query('select from pg_database where datname = $1', [
      template,
    ]);
    if (rowCount === 0) await makeTemplate(admin, template, sources);
    await admin.query(`create database "${name}" template "${template}"`);
  });
  return {
    url: urlOf(name),
    drop: () => asAdmin(cluster, (admin) => admin.query(`drop database "${name}" with (force)`)),
  };
}
