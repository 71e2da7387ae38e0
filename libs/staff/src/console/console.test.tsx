// @vitest-environment jsdom
import { bootServer } from '@krapao/http/testing';
import { defineJob, enqueue, onJob, PermanentFailure } from '@krapao/jobs';
import { defineSetting, readSetting } from '@krapao/settings';
import { localeProblems } from '@krapao/testing';
import { sees } from '@krapao/testing/screen';
import { refused } from '@krapao/testing/refusals';
import { bangkokDay, MINUTE_MS } from '@krapao/thai';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import * as calls from '../contract';
import { alertStaff, recordAudit, staffModule } from '../server';
import { totpCode } from '../server/login/totp';
import { addStaff, approveLatest } from '../testing';
import { openConsole } from '../testing/open-console';
import { staffConsole } from '.';
import en from './locales/en.json';
import th from './locales/th.json';

const fee = defineSetting({
  key: 'test.fee',
  kind: 'hundredths',
  label: { th: 'ค่า', en: 'Fee' },
  initial: 1200,
  range: [0, 200_000],
});
const greet = defineJob('test.greet');
const provider = { up: false, greeted: [] };
const worker = onJob(greet, async ({ name }) => {
  if (!provider.up) throw new PermanentFailure('The provider is down');
  provider.greeted.push(name);
});

const server = await bootServer({
  modules: (platform) => [
    staffModule(platform, () => server.modules),
    { name: 'test', settings: [fee], workers: [worker] },
  ],
});
afterAll(() => server.stop());
const admin = await addStaff(server, 'admin');
const secondAdmin = await addStaff(server, 'admin');

const open = (route, as) => openConsole(route, { server, domains: [staffConsole], as });
const button = (name, scope = screen) => scope.findByRole('button', { name });
const rowOf = async (text) => within((await screen.findByText(text)).closest('tr'));

async function fill(user, values) {
  for (const [label, value] of Object.entries(values)) {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(value);
  }
}

test('both languages have every key and error', () => {
  expect(localeProblems({ th, en }, calls.staffErrors.codes)).toEqual([]);
});

test('the login keeps what was typed and the address, and a role sees only its own screens', async () => {
  const who = await addStaff(server, 'support');
  const { user } = await open('/audit');
  await fill(user, { Username: who.username, Password: 'wrong', 'Authenticator code': who.code() });
  await user.click(await button('Log in'));
  await sees(/We couldn’t log you in/);
  await fill(user, { Password: who.password });
  await user.click(await button('Log in'));

  await sees('No access');
  expect(screen.getAllByRole('link').map((link) => link.textContent)).toEqual([
    'Approvals',
    'Alerts',
  ]);
  await user.click(await button('Log out'));
  await sees('Staff login');
});

test('an invited colleague chooses a password, proves an authenticator, and is in', async () => {
  let { user } = await open('/staff', admin);
  await user.click(await button('Add staff'));
  await fill(user, { 'Full name': 'Nok', Username: admin.username });
  await user.click(await button('Create invitation'));
  await sees('Choose at least one role.');
  await user.click(screen.getByLabelText('Finance'));
  await user.click(await button('Create invitation'));
  await sees('That username is taken.');
  await fill(user, { Username: 'Nok@Example.com ' });
  await user.click(await button('Create invitation'));
  const link = new URL((await screen.findByLabelText('Link to send them')).value);
  expect(link.pathname).toBe('/console/enrol');

  ({ user } = await open('/approvals', secondAdmin));
  await user.click(await button('Approve'));
  await user.click(await button('Approve', within(await screen.findByRole('dialog'))));
  const { approvalCode } = await vi.waitUntil(async () =>
    (await secondAdmin.call(calls.listStaff, {})).find(({ name }) => name === 'Nok'),
  );
  await sees(new RegExp(approvalCode));

  ({ user } = await open(`/enrol${link.hash}`));
  await fill(user, { 'Code from the approver': approvalCode });
  await user.click(await button('Next'));
  const key = (await screen.findByRole('code')).textContent.replaceAll(' ', '');
  const code = totpCode(key, server.clock.now());
  await fill(user, {
    'New password': 'lime leaf and basil',
    'New password again': 'other',
    'Authenticator code': code,
  });
  await user.click(await button('Finish and log in'));
  await sees('The two passwords don’t match.');
  await fill(user, { 'New password again': 'lime leaf and basil' });
  await user.click(await button('Finish and log in'));
  await sees('Finance');
});

test('a setting changes now or from a Bangkok time, and a scheduled change can be cancelled', async () => {
  let { user } = await open('/settings/test.fee', admin);
  const approve = async () => {
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    await approveLatest(secondAdmin);
    ({ user } = await open('/settings/test.fee', admin));
  };
  const change = async (values) => {
    if (!screen.queryByRole('dialog')) await user.click(await button('Change'));
    await fill(user, values);
    await user.click(await button('Ask for approval'));
  };
  await change({ 'New value': '-5' });
  await waitFor(() => expect(screen.getByLabelText('New value')).toBeInvalid());
  await change({ 'New value': '0', 'From date': '1/1/2560' });
  await sees(/That time has passed/);
  await change({ 'From date': '' });
  await sees('Waiting for a second admin: Fee: 12.00 → 0.00, at once.');
  await approve();
  await sees('Now: 0.00 · Default: 12.00');

  await change({ 'New value': '฿1,500', 'From date': '1/1/2600' });
  await approve();
  const scheduled = await rowOf('1 Jan 2057 00:00');
  const feeAt = (instant) =>
    server.db.transaction((tx) => readSetting(tx.at(new Date(instant)), fee));
  expect([await feeAt('2056-12-31T16:59:59Z'), await feeAt('2056-12-31T17:00:00Z')]).toEqual([
    0, 150_000,
  ]);
  await user.click(await button('Cancel change', scheduled));
  await sees(/^Waiting for a second admin/);
  await approve();
  await sees('No change is scheduled.');
  expect(await feeAt('2058-01-01')).toBe(0);

  const { items } = await admin.call(calls.listAudit, { search: 'test.fee' });
  expect(items.findLast(({ action }) => action === 'setting.change')).toMatchObject({
    username: secondAdmin.username,
    details: { before: 1200, value: 0, requestedBy: admin.username },
  });
  const requests = (await admin.call(calls.listApprovals, { status: 'approved' })).items;
  expect(requests[2].summary.en).toBe('Fee: 12.00 → 0.00, at once.');
});

test('the server refuses a value of the wrong kind, and keeps history and the audit log as they are', async () => {
  const save = (input) => server.send(calls.saveSetting.path, input, admin);
  expect((await save({ key: fee.key, value: 'ten' })).code).toBe('invalid_input');
  expect((await save({ key: 'unknown', value: 1 })).code).toBe('not_found');
  expect((await save({ key: fee.key, value: 200_001 })).code).toBe('invalid_input');
  await save({ key: fee.key, value: 1 });
  await approveLatest(secondAdmin);
  const [{ id: changeId }] = await admin.call(calls.getSettingHistory, { key: fee.key });
  await expect(admin.call(calls.cancelSettingChange, { changeId })).rejects.toMatchObject({
    code: 'change_not_scheduled',
  });
  await expect(server.db.query('delete from staff.audit_log')).rejects.toThrow(/append-only/);
});

test('a failed job is shown without its data, and runs again when retried', async () => {
  await server.db.transaction(async (tx) => {
    for (const name of ['Mali', 'Somchai', 'Wipa']) await enqueue(tx, greet, { name });
  });
  await server.runJobs();
  const { items } = await admin.call(calls.listFailedJobs, { search: 'PROVIDER' });
  expect(JSON.stringify(items)).not.toContain('Mali');
  const first = { queue: greet.name, jobId: items[0].id };
  expect(await admin.call(calls.retryJobs, first)).toEqual({ count: 1 });
  await expect(admin.call(calls.retryJobs, first)).rejects.toMatchObject({
    code: 'job_not_failed',
  });
  await server.runJobs();

  provider.up = true;
  const { user } = await open('/jobs', admin);
  await user.click(await button('Retry whole queue', await rowOf('2')));
  await user.click(await button('Retry', within(screen.getByRole('dialog'))));
  await sees('No job has failed.');
  await server.runJobs();
  expect(provider.greeted.sort()).toEqual(['Mali', 'Somchai', 'Wipa']);
});

test('an alert counts up until acknowledged, and reaches only its roles', async () => {
  const finance = await addStaff(server, 'finance');
  const shop = await addStaff(server, 'shop');
  const alert = {
    kind: 'test',
    subject: 'payment:1',
    text: { th: 'ผิด', en: 'Wrong amount' },
    roles: ['finance'],
  };
  const raise = () => server.db.transaction((tx) => alertStaff(tx, alert));
  await raise();
  await raise();
  const { items } = await finance.call(calls.listAlerts, {});
  expect(items).toMatchObject([{ times: 2 }]);
  expect((await shop.call(calls.listAlerts, {})).items).toEqual([]);
  await expect(shop.call(calls.acknowledgeAlert, { alertId: items[0].id })).rejects.toMatchObject({
    code: 'not_found',
  });

  const { user } = await open('/alerts?status=open', finance);
  expect(await screen.findByRole('link', { name: /^Alerts ?1$/ })).toBeVisible();
  await user.click(await button('Acknowledge'));
  await sees(en.alerts.empty);
  await raise();
  expect(await finance.call(calls.countOpenAlerts, {})).toEqual({ count: 1 });
});

test('a table turns its pages, and exports the rows that it has not yet fetched', async () => {
  await server.db.transaction(async (tx) => {
    for (let n = 1; n <= 230; n++)
      await recordAudit(tx, null, { action: 'test', subject: `bulk:${n}` });
  });
  const files = [];
  URL.createObjectURL = (file) => `blob:${files.push(file)}`;
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  const { user } = await open('/audit?search=bulk', admin);
  await sees('bulk:230');
  await user.click(screen.getByText('Next'));
  await sees('Rows 26–50');
  await sees('bulk:205');

  await user.click(screen.getByText('Export CSV'));
  await waitFor(() => expect(files).toHaveLength(1));
  expect(new Set((await files[0].text()).match(/bulk:\d+/g)).size).toBe(230);
});

test('the audit log is in words, or keys where it has none', async () => {
  await server.db.transaction(async (tx) => {
    const details = { kind: 'staff.reset', roles: ['kyc', 'shop'], suspended: false };
    await recordAudit(tx, null, { action: 'approval.request', subject: 'member:worded', details });
    const choices = { way: 'by_hand', risk: 'high' };
    await recordAudit(tx, null, { action: 'gift.pick', subject: 'pick:worded', details: choices });
    const unknown = { kind: 'gift.void', 'SKU.1': 2 };
    await recordAudit(tx, null, { action: 'gift.give', subject: 'gift:worded', details: unknown });
  });
  await open('/audit?search=worded', admin);
  await sees('Member: worded');
  await sees(/: Outside Krapao, .+: High$/);
  await sees('Kind: Reset a staff login, Roles: KYC officer / Shop manager, Suspended: No');
  for (const text of ['gift.give', 'gift:worded', 'Kind: gift.void, SKU.1: 2']) await sees(text);
});

test('of two changes for one moment only the one that will apply is shown, and cancelling it cancels both', async () => {
  const from = '2070-01-01T00:00:00Z';
  const read = async () =>
    (await admin.call(calls.listSettings, {})).find(({ key }) => key === fee.key);
  const before = await read();
  for (const value of [700, 900]) {
    await admin.call(calls.saveSetting, { key: fee.key, value, from });
    await approveLatest(secondAdmin);
  }
  const { scheduled } = await read();
  expect(scheduled.map(({ value }) => value)).toEqual([900]);
  await refused(
    admin.call(calls.saveSetting, { key: fee.key, value: 1, version: before.version }),
    'stale_version',
  );
  await admin.call(calls.cancelSettingChange, { changeId: scheduled[0].id });
  await approveLatest(secondAdmin);
  expect((await read()).scheduled).toEqual([]);
});

test('a rejection takes a reason, which a click outside does not lose, and the log finds it in plain words', async () => {
  await admin.call(calls.saveSetting, { key: fee.key, value: 1500, reason: 'Costs rose' });
  const { user } = await open('/approvals?status=pending', secondAdmin);
  await user.click(await button('Reject'));
  await user.type(await screen.findByLabelText('Reason for rejecting'), 'Too soon');
  await user.click(document.querySelector('[data-scrim]'));
  await user.click(await button('Reject', within(screen.getByRole('dialog'))));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await open('/approvals?status=rejected', admin);
  await sees(`${secondAdmin.username}: Too soon`);

  await open('/audit?search=rejected+fee+15', admin);
  await sees(/Value: 15\.00.*Reason for rejecting: Too soon/);
  const found = async (search) => (await admin.call(calls.listAudit, { search })).items.length;
  expect(await found(bangkokDay(server.clock.now()))).toBeGreaterThan(0);
  expect(await found('1 ม.ค. 2560')).toBe(0);
});

test('an open Approvals page shows a new request, and that alone keeps no session alive', async () => {
  const watcher = await addStaff(server, 'admin');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  await open('/approvals?status=pending', watcher);
  await sees(en.approvals.empty);
  await admin.call(calls.saveSetting, { key: fee.key, value: 1600 });
  server.clock.advance(20 * MINUTE_MS);
  vi.advanceTimersByTime(15_000);
  await sees(/→ 16\.00/);
  server.clock.advance(11 * MINUTE_MS);
  await refused(watcher.call(calls.getMe, {}), 'session_expired');
});

test('a setting is found by its key', async () => {
  const { user } = await open('/settings', await addStaff(server, 'admin'));
  await screen.findByRole('link', { name: 'Maintenance' });
  await fill(user, { Search: 'test.fee' });
  const links = within(screen.getByRole('table')).getAllByRole('link');
  expect(links.map((link) => link.textContent)).toEqual(['Fee']);
});

test('the menu of a narrow window closes once a screen is chosen', async () => {
  const { user } = await open('/settings', await addStaff(server, 'admin'));
  const menu = await button('Menu');
  await user.click(menu);
  expect(menu.getAttribute('aria-expanded')).toBe('true');
  await user.click(screen.getByRole('link', { name: 'Failed jobs' }));
  await waitFor(() => expect(menu.getAttribute('aria-expanded')).toBe('false'));
});

test('the menu stays open when a screen replaces its own address, and closes on its own link', async () => {
  const { user } = await open('/approvals', await addStaff(server, 'admin'));
  const menu = await button('Menu');
  await user.click(menu);
  await user.selectOptions(await screen.findByRole('combobox', { name: 'Status' }), 'rejected');
  await screen.findByRole('option', { name: 'Rejected', selected: true });
  expect(menu.getAttribute('aria-expanded')).toBe('true');
  await user.click(screen.getByRole('link', { name: /^Approvals/ }));
  expect(menu.getAttribute('aria-expanded')).toBe('false');
});
