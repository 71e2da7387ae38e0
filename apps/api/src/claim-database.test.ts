import { openTestDb } from '@krapao/db/testing';
import { readMarks } from '@krapao/http';
import { bootWithMembers } from '@krapao/member/testing';
import { expect, onTestFinished, test } from 'vitest';
import { claimDatabase } from './claim-database';

const serverSecret = 'b'.repeat(32);

test('no command ties a new database to a weak secret', async () => {
  const db = await openTestDb([]);
  onTestFinished(() => db.close());
  const claim = claimDatabase(db, { keys: {}, serverSecret, modules: [] });
  await expect(claim).rejects.toThrow('SERVER_SECRET does not look random');
  expect(await readMarks(db)).toEqual({});
});

test('a database whose members depend on a weak secret still opens', async () => {
  const server = await bootWithMembers({ modules: () => [] });
  onTestFinished(() => server.stop());
  await server.addMember();
  await claimDatabase(server.db, { keys: server.keys, serverSecret, modules: [] });
  expect(await readMarks(server.db)).toHaveProperty('secret');
});
