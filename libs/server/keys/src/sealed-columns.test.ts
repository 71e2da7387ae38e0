import { engines, openTestDb } from '@krapao/db/testing';
import { afterAll, expect, test, vi } from 'vitest';
import { countByKey, createKeys, reseal } from '.';

const keysOf = (...encryptionKeys) => createKeys({ serverSecret: 'secret', encryptionKeys });
const before = keysOf('old');
const during = keysOf('new', 'old');
const after = keysOf('new');
const columns = { 'public.notes.sealed': 'note', 'public.later.sealed': 'note' };

const engine = engines().at(-1);
const migrations = { '0.sql': 'create table notes (id int primary key, sealed text)' };
const db = await openTestDb([{ name: 'notes', migrations }], { engine });
afterAll(() => db.close());

async function fill(count) {
  const sealed = Array.from({ length: count }, (_, at) => before.encrypt('note', `note ${at + 1}`));
  await db.query('truncate notes');
  await db.query(
    'insert into notes select id, sealed from unnest($1::text[]) with ordinality t (sealed, id)',
    [[...sealed, null]],
  );
}
const readAll = async () =>
  (await db.query('select sealed from notes order by id')).map(
    ({ sealed }) => sealed && after.decrypt('note', sealed),
  );

test('every value moves to the first key, in its own row, and only once', async () => {
  await fill(450);
  expect(await countByKey(db, columns)).toEqual(new Map([[before.ids[0], 450]]));
  expect(await reseal(db, during, 'public.notes.sealed', 'note')).toBe(450);
  expect(await reseal(db, during, 'public.notes.sealed', 'note')).toBe(0);
  expect(await readAll()).toEqual([
    ...Array.from({ length: 450 }, (_, at) => `note ${at + 1}`),
    null,
  ]);
});

test.runIf(engine === 'postgres')('a row that is being changed keeps the change', async () => {
  await fill(2);
  let commit;
  const writing = db.transaction(async (tx) => {
    await tx.query('update notes set sealed = $1 where id = 1', [before.encrypt('note', 'edited')]);
    await new Promise((resolve) => (commit = resolve));
  });
  await vi.waitFor(() => expect(commit).toBeDefined());
  const moving = reseal(db, during, 'public.notes.sealed', 'note');
  await vi.waitFor(async () => expect((await countByKey(db, columns)).size).toBe(2), 10_000);
  commit();
  await Promise.all([writing, moving]);
  expect(await readAll()).toEqual(['edited', 'note 2', null]);
});
