import { hasPostgres, startPostgres } from './postgres';

/** Vitest's global set-up: one cluster for the whole run, in which each test file gets a database. */
export async function setup(): Promise<(() => Promise<void>) | undefined> {
  if (!hasPostgres()) return undefined;
  const cluster = await startPostgres();
  process.env.KRAPAO_TEST_POSTGRES = cluster.url;
  return () => cluster.stop();
}
