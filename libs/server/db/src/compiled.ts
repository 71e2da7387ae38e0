import { sql, type Placeholder } from 'drizzle-orm';
import { buildersOf, type Builders, type Queryable } from './db';

interface Compilable<Result> {
  prepare(name: string): { execute(values: Record<string, unknown>): Promise<Result> };
}

/**
 * For the queries that nearly every call makes. Building one costs Drizzle more than running it, so
 * this builds it once, and runs it on any database or transaction.
 */
export function compiled<Name extends string, Result>(
  names: readonly Name[],
  build: (db: Builders, values: Record<Name, Placeholder>) => Compilable<Result>,
): (db: Queryable, values: Record<Name, unknown>) => Promise<Result> {
  let query: ReturnType<Compilable<Result>['prepare']> | undefined;
  // Drizzle sends a query before it first awaits, so no other caller can come between.
  let caller: Queryable | undefined;
  const builders = buildersOf((...statement) => {
    if (!caller) throw new Error('Drizzle sent a compiled query late.');
    return caller.rows(...statement);
  });
  const placeholders: unknown = Object.fromEntries(
    names.map((name) => [name, sql.placeholder(name)]),
  );

  return (db, values) => {
    query ??= build(builders, placeholders as Record<Name, Placeholder>).prepare('');
    caller = db;
    try {
      return query.execute(values);
    } finally {
      caller = undefined;
    }
  };
}
