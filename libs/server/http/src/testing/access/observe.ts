import type { TestServer } from '../boot-server';
import type { WireOptions } from '../wire-client';
import type { Outcome } from './cases';

// Any call touches sessions and counters, pg-boss writes its `version` on a timer, and its
// partitions are read through their parent.
const TABLES = `select schemaname || '.' || tablename as name from pg_tables
  where schemaname !~ '^(pg_|information_|http|migrations)'
    and tablename !~ '^(sessions|secrets|version|j[0-9a-f]{56})$'`;

/** Sends a call, and finds which tables it changed. */
export async function observe(
  { db, send }: TestServer,
  sender: WireOptions,
  path: string,
  input: object,
): Promise<Outcome> {
  const checksums = (await db.query<{ name: string }>(TABLES))
    .map(({ name }) => `select '${name}' as name, sum(hashtext(t::text))::text from ${name} t`)
    .join(' union all ');
  const read = (): Promise<{ name: string; sum: string }[]> => db.query(checksums);

  const before = await read();
  const { code, data } = await send(path, input, sender);
  const changed = (await read()).filter(({ sum }, index) => sum !== before[index]?.sum);
  return { answer: code ?? data, changed: changed.map(({ name }) => name) };
}
