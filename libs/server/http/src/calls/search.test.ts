import { engines, openTestDb } from '@krapao/db/testing';
import { sql } from 'drizzle-orm';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { afterAll, describe, expect, test } from 'vitest';
import { baseModules } from '../base-modules';
import { containing } from './search';

const people = pgTable('people', { id: integer().primaryKey(), name: text() });
const NAMES = [
  'สมชาย ใจดี',
  'Anne-Marie O’Neil',
  "O'Brien",
  'order 9100000004000',
  'Wolfeschlegelsteinhausen',
  '7Eleven Cafe99',
];

describe.each(engines())('on %s', async (engine) => {
  const db = await openTestDb(baseModules, { engine });
  afterAll(() => db.close());
  await db.query('create table people (id int primary key, name text)');
  await db.query(`insert into people select n, 'Common' from generate_series(100, 1200) n`);
  await db.insert(people).values(NAMES.map((name, id) => ({ id, name })));
  const found = async (search) => {
    const matching = await containing(db, people.id, sql`name`, search.split(' '));
    return (await db.select().from(people).where(matching)).map(({ id }) => id);
  };

  test.each([
    ['ชาย', [0]],
    ['ใจดี สม', [0]],
    ['MARIE', [1]],
    ["o'bri", [2]],
    ['91000', [3]],
    ['eleven 99', [5]],
    ['feschlegelsteinhausen', [4]],
    ['feschlegelsteinhaux', []],
    ["':*&\\", []],
  ])('%s finds %j', async (search, ids) => {
    expect(await found(search)).toEqual(ids);
  });

  test('a common word finds every row', async () => {
    expect(await found('ommon')).toHaveLength(1101);
  });
});
