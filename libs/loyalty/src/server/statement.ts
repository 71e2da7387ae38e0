import type { Queryable } from '@krapao/db';

/** Collects the values of a statement that is put together from parts. */
export interface Statement {
  /** Gives the placeholder for a value, cast to a type. */
  bind(value: unknown, type: string): string;
  run<Row>(text: string): Promise<Row[]>;
}

export function statementOn(db: Queryable): Statement {
  const values: unknown[] = [];
  return {
    bind: (value, type) => `$${values.push(value)}::${type}`,
    run: (text) => db.query(text, values),
  };
}
