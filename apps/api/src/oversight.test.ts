import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { plainRoutesOf } from '@krapao/http/testing/access';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { listApprovals, listSettings, saveSetting } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { addMs, DAY_MS, MINUTE_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn],
});
afterAll(() => server.stop());

const admin = await addStaff(server, 'admin');
const second = await addStaff(server, 'admin');
const settings = server.modules.flatMap((module) => module.settings ?? []);
const calls = server.modules.flatMap((module) => module.calls ?? []).map(({ call }) => call);
const imports = (await Promise.all(server.modules.map((module) => plainRoutesOf(server, module))))
  .flatMap((routes) => routes.imports)
  .filter(({ by }) => by !== 'member');
const APPROVE = 'staff/approve/';
const approvalKinds = calls
  .filter(({ path }) => path.startsWith(APPROVE))
  .map(({ path }) => path.slice(APPROVE.length));
const deeds = [
  ...calls.filter(
    ({ access, readOnly, path }) => access === 'staff' && !readOnly && !path.startsWith(APPROVE),
  ),
  ...imports,
];

const save = async (key, value, from) =>
  (await server.send(saveSetting.path, { key, value, from }, admin)).code;
const valueOf = async (key) =>
  (await admin.call(listSettings, {})).find((one) => one.key === key).value;

test('the console has words for whatever a staff call refuses with', () => {
  const libs = join(import.meta.dirname, '../../../libs');
  const worded = [
    ...readdirSync(libs).map((name) => `${name}/src/console`),
    'i18n/src',
    // The picture picker brings these into the console.
    'media/src/web',
  ]
    .map((folder) => join(libs, folder, 'locales/th.json'))
    .filter(existsSync)
    .flatMap((file) => Object.keys(JSON.parse(readFileSync(file, 'utf8')).errors ?? {}));
  const codes = calls.flatMap(({ access, errors = [] }) => (access === 'staff' ? errors : []));
  expect(codes).toContain('slip_used');
  expect([...new Set(codes)].filter((code) => !worded.includes(code))).toEqual([]);
});

test('every staff deed either takes a second person or says why it is harmless', () => {
  expect(imports).not.toEqual([]);
  const undeclared = deeds.filter(
    ({ secondPerson, harmless }) => !secondPerson?.length === !harmless,
  );
  expect(undeclared.map(({ path }) => path)).toEqual([]);
});

test('the approvals that deeds name are the ones that can be given', () => {
  const named = new Set(deeds.flatMap(({ secondPerson = [] }) => secondPerson));
  expect([...named].sort()).toEqual(approvalKinds.toSorted());
  expect(named.size).toBeGreaterThan(0);
});

test('only these settings are one admin’s to change', async () => {
  const alone = (await admin.call(listSettings, {})).filter(({ needsApproval }) => !needsApproval);
  const harmless = [
    /^ai\.(forbiddenWords|negativeList|promptPrefix|tools\.\w+\.on)$/,
    /^app\.(blockDevTools|maintenance|maintenanceMessage)$/,
    /^inbox\.quiet(From|Until)$/,
    /^(kyc\.subWindow|links\.\w+|shop\.(seller\w+|carrier))$/,
  ];
  expect(alone.filter(({ key }) => !harmless.some((keys) => keys.test(key)))).toEqual([]);
  expect(await save('app.maintenance', false)).toBeUndefined();
});

test('one admin changes no other setting', async () => {
  const before = await admin.call(listSettings, {});
  const guarded = settings.filter(({ harmless }) => !harmless);
  for (const { key, initial } of guarded) expect(await save(key, initial), key).toBeUndefined();
  // That was most of a minute's allowance of calls.
  server.clock.advance(MINUTE_MS);
  expect(await admin.call(listSettings, {})).toEqual(before);
  expect(
    await server.db.query(`select from settings.changes where key <> 'app.maintenance'`),
  ).toEqual([]);
  const waiting = await server.db.query(
    `update staff.approvals set status = 'withdrawn' where kind = 'setting.change' returning id`,
  );
  expect(waiting).toHaveLength(guarded.length);
});

test('every number has bounds that hold its default, and is refused outside them', async () => {
  for (const { key, initial, range: [min, max] = [] } of settings.filter(
    ({ initial }) => typeof initial === 'number',
  )) {
    expect(min <= initial && initial <= max, key).toBe(true);
    expect([await save(key, min - 1), await save(key, max + 1)], key).toEqual([
      'invalid_input',
      'invalid_input',
    ]);
  }
});

test.each([
  ['ai.timeoutSeconds', 0, 'invalid_input'],
  ['points.value', 0, 'invalid_input'],
  ['pos.refundDays', 1e9, 'invalid_input'],
  ['wallet.topUpMaximum', 1000, 'setting_conflict'],
  ['pos.fee', 100, 'setting_conflict'],
])('%s cannot be %d', async (key, value, code) => {
  expect(await save(key, value)).toBe(code);
});

test('a change is checked again when it is approved, and against changes to come', async () => {
  const tomorrow = addMs(server.clock.now(), DAY_MS).toISOString();
  await save('wallet.topUpMinimum', 50_000);
  await save('wallet.topUpMaximum', 40_000, tomorrow);
  const [{ summary }] = (await second.call(listApprovals, {})).items;
  expect(summary.en).toContain('50,000.00 → 400.00, from ');
  await approveLatest(second);
  await expect(approveLatest(second)).rejects.toMatchObject({ code: 'setting_conflict' });
  expect(await valueOf('wallet.topUpMinimum')).toBe(2000);
});
