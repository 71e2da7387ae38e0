import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { Blob as NodeBlob } from 'node:buffer';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { hasPostgres } from '@krapao/testing';
import { createDb, type Clock, type Db } from '../db';
import { migrate, type MigrationSource } from '../migrate';
import { pgliteDriver } from '../pglite-driver';
import { openPostgres } from '../postgres-driver';
import { databaseFromTemplate } from './from-template';

export { pileUp } from './pile-up';

export type Engine = 'pglite' | 'postgres';

/** For `describe.each`: one suite on every database that this machine has. */
export function engines(): Engine[] {
  return hasPostgres() ? ['pglite', 'postgres'] : ['pglite'];
}

/** An empty PGlite takes seconds to make and a moment to load, so its dump is kept. */
async function emptyDump(): Promise<Blob> {
  const directory = join(tmpdir(), 'krapao-test-cache');
  const build = createHash('sha256').update(PGlite.toString()).digest('hex').slice(0, 16);
  const file = join(directory, `pglite-${build}.tar`);
  if (!existsSync(file)) {
    const pglite = await PGlite.create();
    const dump = await pglite.dumpDataDir('none');
    await pglite.close();
    const unfinished = join(directory, randomUUID());
    await mkdir(directory, { recursive: true });
    await writeFile(unfinished, new Uint8Array(await dump.arrayBuffer()));
    await rename(unfinished, file);
  }
  return new NodeBlob([await readFile(file)]) as Blob;
}

/** On PostgreSQL where it is found, which starts and answers sooner than PGlite. */
export async function openTestDb(
  sources: readonly MigrationSource[],
  { engine = engines().at(-1), clock }: { engine?: Engine; clock?: Clock } = {},
): Promise<Db> {
  const postgres = engine === 'postgres' ? await databaseFromTemplate(sources) : undefined;
  const driver = postgres
    ? openPostgres(postgres.url, 36)
    : pgliteDriver(await PGlite.create({ loadDataDir: await emptyDump() }));
  const close = (): Promise<void> => driver.close().finally(() => postgres?.drop());
  const db = createDb({ ...driver, close }, clock);
  await migrate(db, sources).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return db;
}
