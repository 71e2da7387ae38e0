import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { findMember, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { runImport } from '@krapao/old-system/server';
import { oldMembersFile } from '@krapao/old-system/testing';
import { getBalance, totalEntries } from '@krapao/points/contract';
import { oldPoints } from '@krapao/points/server';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) =>
    createModules(platform, ['old-system']).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn],
});
afterAll(() => server.stop());
const { db, keys } = server;

test('an import reaches `points` through its port, and only once', async () => {
  const files = {
    members: oldMembersFile(1_100),
    history: 'mobile,date,type,points\n0900000001,2024-06-15,bill payment,120',
  };
  for (const [kind, file] of Object.entries(files)) {
    const order = { db, bytes: Buffer.from(file), dryRun: false, caller: null };
    const first = await runImport({ keys, oldPoints }, kind, order);
    const again = await runImport({ keys, oldPoints }, kind, order);
    expect(again).toMatchObject({ added: 0, unchanged: first.added, problems: [] });
  }

  const [{ total }] = await db.query(
    `select sum(balance)::bigint as total from ledger.accounts_view where name = 'old'`,
  );
  expect(total).toBe(1_100 * 125_050);
  const as = { token: await startSession(db, (await findMember(db, { mobile: '0900000001' })).id) };
  expect((await server.call(getBalance, {}, as)).old.left).toBe(125_050);
  expect(await server.call(totalEntries, { system: 'old' }, as)).toEqual({ in: 0, out: 12_000 });
});
