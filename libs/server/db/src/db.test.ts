import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { integer, pgTable } from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { compiled, isUniqueViolation, lockFolder, migrate } from '.';
import { engines, openTestDb } from './testing';

const notes = {
  name: 'notes',
  migrations: { './0001_a.sql': 'create table notes (id int primary key)' },
};

describe.each(engines())('on %s', (engine) => {
  let db;
  beforeAll(async () => (db = await openTestDb([notes], { engine })));
  afterAll(() => db.close());

  test('a bigint is a number, and one that would lose digits is refused', async () => {
    expect(await db.query('select 5000000000::int8 as n')).toEqual([{ n: 5_000_000_000 }]);
    await expect(db.query('select 9007199254740993::int8')).rejects.toThrow(/too large/);
  });

  test('a failed transaction writes nothing and tells no listener', async () => {
    const listener = vi.fn();
    const attempt = db.transaction(async (tx) => {
      tx.afterCommit(listener);
      await tx.query('insert into notes values (1), (1)');
    });
    expect(isUniqueViolation(await attempt.catch((error) => error), 'notes_pkey')).toBe(true);
    expect(await db.query('select * from notes')).toEqual([]);
    expect(listener).not.toHaveBeenCalled();
  });

  test('a swallowed failure cannot pass for a commit', async () => {
    const attempt = db.transaction((tx) => tx.query('select 1/0').catch(() => 'fine'));
    await expect(attempt).rejects.toThrow(/failed statement/);
  });

  test('the outer handle inside a transaction, and a manual BEGIN, are refused', async () => {
    await expect(db.transaction(() => db.query('select 1'))).rejects.toThrow(/use its `tx`/);
    await expect(db.transaction(() => db.transaction(vi.fn()))).rejects.toThrow(/use its `tx`/);
    await expect(db.query('BEGIN')).rejects.toThrow(/db.transaction/);
  });

  test('a compiled query runs in the transaction that it is given, beside other callers', async () => {
    const table = pgTable('compiled', { id: integer() });
    const find = compiled(['id'], (from, { id }) =>
      from.select().from(table).where(eq(table.id, id)),
    );
    await db.query('create table compiled (id int)');
    const attempt = (id) =>
      db
        .transaction(async (tx) => {
          await tx.insert(table).values({ id });
          throw await find(tx, { id });
        })
        .catch((rows) => rows);
    expect(await Promise.all([attempt(1), attempt(2), find(db, { id: 1 })])).toEqual([
      [{ id: 1 }],
      [{ id: 2 }],
      [],
    ]);
  });

  test('a statement that is used often goes on working when a migration changes its columns', async () => {
    await db.query('create table widening (a int)');
    const read = () => db.transaction((tx) => tx.query('select * from widening where a = $1', [1]));
    for (let use = 0; use < 15; use++) await read();
    await db.query('alter table widening add column b int');
    await db.query('insert into widening values (1, 2)');
    expect(await read().catch(read)).toEqual([{ a: 1, b: 2 }]);
  });

  test('what is remembered gives way to a change once it commits, and never to one that fails', async () => {
    await db.query('create table terms as select 1 as fee');
    const fee = (on) => on.remember('terms', async () => (await on.query('table terms'))[0].fee);
    const change = (to, then) =>
      db.transaction(async (tx) => {
        tx.signal('terms');
        await tx.query('update terms set fee = $1', [to]);
        return then(await fee(tx));
      });
    expect(await fee(db)).toBe(1);
    await expect(change(2, (seen) => Promise.reject(seen))).rejects.toBe(2);
    expect(await fee(db)).toBe(1);
    await change(3, () => undefined);

    // A read that began before a change ends after it.
    let finish;
    const slow = db.remember('terms', () => new Promise((resolve) => (finish = resolve)));
    await change(4, () => undefined);
    finish(3);
    expect([await slow, await fee(db)]).toEqual([3, 4]);
  });

  test('each library has its own journal, and migrators may run together', async () => {
    const older = { name: 'older', migrations: { './0000_b.sql': 'create table older (id int)' } };
    await Promise.all([1, 2, 3].map(() => migrate(db, [notes, older])));
    expect(await db.query('select name from migrations.older')).toEqual([{ name: '0000_b' }]);
  });

  test('an edited migration is refused by name', async () => {
    const edited = { name: 'notes', migrations: { './0001_a.sql': 'select 1' } };
    await expect(migrate(db, [edited])).rejects.toThrow('notes/0001_a was edited');
  });
});

test('a data folder takes one holder at a time', () => {
  const directory = mkdtempSync(join(tmpdir(), 'krapao-lock-'));
  const release = lockFolder(directory);
  expect(() => lockFolder(directory)).toThrow(/in use by another krapao process/);
  release();
  lockFolder(directory)();
  rmSync(directory, { recursive: true });
});
