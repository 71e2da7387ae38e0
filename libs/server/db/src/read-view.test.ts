import { eq, getViewSelectedFields } from 'drizzle-orm';
import { getViewConfig, integer, PgDialect, pgSchema, text } from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readView } from './read-view';
import { engines, openTestDb } from './testing';

const schema = pgSchema('club');
const people = schema.table('people', {
  id: integer().primaryKey(),
  firstName: text(),
  pinHash: text(),
});
const peopleView = readView(schema, people, ['id', 'firstName']);

const definition = new PgDialect({ casing: 'snake_case' }).sqlToQuery(
  getViewConfig(peopleView).query,
);
const club = {
  name: 'club',
  migrations: {
    './0000_people.sql': `
      create schema club;
      create table club.people (id int primary key, first_name text, pin_hash text);
      insert into club.people select n, 'Name ' || n, 'secret' from generate_series(1, 5000) n;
      create view club.people_view as ${definition.sql};
      analyze club.people;`,
  },
};

describe.each(engines())('on %s', (engine) => {
  let db;
  beforeAll(async () => (db = await openTestDb([club], { engine })));
  afterAll(() => db.close());

  test('a view has the chosen columns and no others', async () => {
    expect(await db.query('select * from club.people_view where id = 7')).toEqual([
      { id: 7, first_name: 'Name 7' },
    ]);
    const person = getViewSelectedFields(peopleView);
    expect(await db.select({ person }).from(peopleView).where(eq(peopleView.id, 7))).toEqual([
      { person: { id: 7, firstName: 'Name 7' } },
    ]);
  });

  test.each([
    `update club.people_view set first_name = 'x'`,
    'delete from club.people_view',
    'insert into club.people_view values (0)',
  ])('it refuses: %s', async (statement) => {
    await expect(db.query(statement)).rejects.toThrow(/cannot .* view "people_view"/);
  });

  test.each([
    'select first_name from club.% p where id = 7',
    'select id from club.% p order by id desc limit 20',
    'select max(id) from club.% p',
  ])('it is planned as its table is: %s', async (query) => {
    const planOf = async (name) =>
      JSON.stringify(await db.query(`explain (costs off) ${query.replace('%', name)}`));
    const plan = await planOf('people_view');
    expect(plan).toContain('people_pkey');
    expect(plan).toBe((await planOf('people')).replace('people p', 'people'));
  });
});
