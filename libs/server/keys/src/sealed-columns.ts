import { setTimeout } from 'node:timers/promises';
import type { Db, Queryable } from '@krapao/db';
import type { Keys } from './keys';

/** The purpose that each encrypted column is sealed for, by `schema.table.column`. */
export type SealedColumns = Readonly<Record<string, string>>;

const ROWS_A_SCAN = 100_000;
const ROWS_A_TRANSACTION = 200;

function split(name: string): [table: string, column: string] {
  const dot = name.lastIndexOf('.');
  return [name.slice(0, dot), name.slice(dot + 1)];
}

/** How many stored values each key holds, by the key's id. A column not yet migrated holds none. */
export async function countByKey(
  db: Queryable,
  columns: SealedColumns,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const [table, column] of Object.keys(columns).map(split)) {
    const found = 'select from pg_attribute where attrelid = to_regclass($1) and attname = $2';
    if ((await db.query(found, [table, column])).length === 0) continue;
    const rows = await db.query<{ id: string; count: number }>(
      `select split_part(substr(${column}, 1, 16), '.', 1) as id, count(*) from ${table}
        where ${column} <> '' group by 1`,
    );
    for (const { id, count } of rows) counts.set(id, (counts.get(id) ?? 0) + count);
  }
  return counts;
}

/** Moves a column to the first key, beside live traffic, and says how many values that was. */
export async function reseal(db: Db, keys: Keys, name: string, purpose: string): Promise<number> {
  const [table, column] = split(name);
  const isBehind = `${column} <> '' and ${column} not like '${keys.ids[0]}.%'`;

  // It never waits for a row, so it cannot deadlock with a payment. The next scan finds what it skipped.
  const resealRows = (addresses: string[]): Promise<number> =>
    db.transaction(async (tx) => {
      const rows = await tx.query<{ address: string; sealed: string }>(
        `select ctid::text as address, ${column} as sealed from ${table}
          where ctid = any($1::text[]::tid[]) and ${isBehind} for no key update skip locked`,
        [addresses],
      );
      await tx.query(
        `update ${table} set ${column} = ($2::text[])[array_position($1::text[], ctid::text)]
          where ctid = any($1::text[]::tid[])`,
        [
          rows.map(({ address }) => address),
          rows.map(({ sealed }) => keys.encrypt(purpose, keys.decrypt(purpose, sealed))),
        ],
      );
      return rows.length;
    });

  for (let moved = 0; ;) {
    const behind = await db.query<{ address: string }>(
      `select ctid::text as address from ${table} where ${isBehind} limit ${ROWS_A_SCAN}`,
    );
    if (behind.length === 0) return moved;
    const before = moved;
    for (let from = 0; from < behind.length; from += ROWS_A_TRANSACTION) {
      moved += await resealRows(
        behind.slice(from, from + ROWS_A_TRANSACTION).map((r) => r.address),
      );
    }
    if (moved === before) await setTimeout(200);
  }
}
