import { randomUUID } from 'node:crypto';
import { hasPostgres, startPostgres } from '@krapao/testing';
import pg from 'pg';
import { startDemo, type Demo } from './demo';

export type Engine = 'postgres' | 'pglite';

async function runIn(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function seedPglite(): Promise<() => Promise<void>> {
  const demo = await startDemo();
  await demo.stop();
  process.env.DEMO_PGLITE_FOLDER = demo.dataDir;
  return demo.dispose;
}

async function seedPostgres(): Promise<() => Promise<void>> {
  const cluster = await startPostgres();
  await runIn(cluster.url, 'create database seeded');
  const demo = await startDemo({ DATABASE_URL: new URL('seeded', cluster.url).href });
  await demo.stop();
  process.env.DEMO_POSTGRES_URL = cluster.url;
  process.env.DEMO_POSTGRES_FOLDER = demo.dataDir;
  return () => demo.dispose().then(cluster.stop);
}

/** Playwright's global set-up: seeds the demo once on each engine, for the tests to copy. */
export default async function seedDemos(): Promise<() => Promise<unknown>> {
  const ends = await Promise.all([seedPglite(), ...(hasPostgres() ? [seedPostgres()] : [])]);
  return () => Promise.all(ends.map((end) => end()));
}

/** A demo on its own copy of the seeded data. PostgreSQL, where found, starts and answers sooner. */
export async function startSeededDemo(
  engine: Engine = 'postgres',
  program?: string,
): Promise<Demo> {
  const { DEMO_POSTGRES_URL: cluster, DEMO_POSTGRES_FOLDER, DEMO_PGLITE_FOLDER } = process.env;
  if (engine === 'pglite' || !cluster) return startDemo({}, 'demo', program, DEMO_PGLITE_FOLDER);

  const name = `demo_${randomUUID()}`;
  await runIn(cluster, `create database "${name}" template seeded`);
  const env = { DATABASE_URL: new URL(name, cluster).href };
  const demo = await startDemo(env, 'demo', program, DEMO_POSTGRES_FOLDER);
  const drop = (): Promise<void> => runIn(cluster, `drop database "${name}" with (force)`);
  return { ...demo, dispose: () => demo.dispose().then(drop) };
}
