import { handle, toPage } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { cursor, defineCall, pageOf } from '@krapao/protocol';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { approveCall, listApprovals } from '../../contract/approvals';
import { listAudit } from '../../contract/audit';
import { requestExport } from '../../contract/exports';
import { addStaffOfEachRole } from '../../testing/index';
import { staffModule } from '../module';

const PEOPLE = Array.from({ length: 1001 }, (_, n) => ({
  id: String(9e12 + n),
  mobile: '0812345678',
  email: 'somchai@example.com',
}));
const list = defineCall({
  path: 'test/people',
  summary: 'People',
  access: 'staff',
  roles: ['support'],
  readOnly: true,
  input: z.object({ count: z.int(), cursor }),
  output: pageOf(z.any()),
  errors: [],
});
const people = handle(list, async ({ input: { count, cursor = '-1' } }) =>
  toPage(PEOPLE.slice(Number(cursor) + 1, count), 200, (last) => PEOPLE.indexOf(last)),
);
const modules = [{ name: 'test', calls: [people] }];
const server = await bootServer({
  modules: (platform) => [staffModule(platform, () => modules), ...modules],
});
afterAll(() => server.stop());
const { admin, support, shop } = await addStaffOfEachRole(server);

const ask = (who, count, path = list.path) =>
  who.call(requestExport, { list: path, filters: { count } });
const rowsAt = async ({ link }) => (await fetch(server.url + link.path)).json();

test('an export is whole, masked and audited', async () => {
  const rows = await rowsAt(await ask(support, 1000));
  expect(rows.map(({ id }) => id)).toEqual(PEOPLE.slice(0, 1000).map(({ id }) => id));
  expect(rows[0]).toMatchObject({ mobile: 'xxxxxx5678', email: 'sxxx@example.com' });
  const { items } = await admin.call(listAudit, { action: 'staff.download' });
  expect(items).toMatchObject([{ subject: expect.stringContaining('test/people') }]);
});

test('only those who may read a list may export it', async () => {
  await refused(ask(shop, 1), 'forbidden');
  await refused(ask(admin, 1, 'staff/logout'), 'not_found');
});

test('past 1,000 members it takes a second person, for those filters and once', async () => {
  expect(await ask(support, 1001)).toEqual({ awaitsApproval: true, link: null });
  const [{ id: approvalId }] = (await admin.call(listApprovals, {})).items;
  await admin.call(approveCall({ kind: 'staff.export' }), { approvalId });

  expect((await ask(support, 1002)).link).toBeNull();
  expect(await rowsAt(await ask(support, 1001))).toHaveLength(1001);
  expect((await ask(support, 1001)).link).toBeNull();
});
