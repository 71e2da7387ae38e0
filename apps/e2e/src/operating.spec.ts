import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasScheduleQueue } from '@krapao/jobs/testing';
import {
  findAge,
  findPostgres,
  findRclone,
  freePort,
  hasPostgres,
  hasS3,
  startPostgres,
  startS3,
} from '@krapao/testing';
import { mp3Of } from '@krapao/testing/documents';
import { expect, test } from '@playwright/test';
import pg from 'pg';
import {
  balanceOf,
  KRAPAO,
  krapao,
  logInByWire,
  send,
  sendOneBaht,
  startDemo,
  WORKSPACE,
} from '@krapao/journey';

test.skip(!hasPostgres() || !hasS3() || !findAge(), 'It needs PostgreSQL, rclone and age.');
// One installation lives through these in order.
test.describe.configure({ mode: 'serial' });

const [APP_KEY, SERVER_SECRET, oldKey, newKey] = [1, 2, 3, 4].map(() =>
  randomBytes(32).toString('hex'),
);
const cleanUps = [];
let env, finance, folder, ownerUrl, s3, sql, token;

async function serve(change = {}) {
  const replica = await startDemo({ ...env, ...change }, 'serve');
  cleanUps.push(replica.dispose);
  return replica;
}

/** The sessions of the demo's two people in finance. */
async function logInFinance(url) {
  const logins = await (await fetch(`${url}/sandbox/api/staff`)).json();
  const both = logins.filter(({ roles }) => roles.includes('finance'));
  return Promise.all(both.map((login) => send(url, 'staff/login', login, {})));
}

async function releaseAsFinance(url) {
  const [asker, approver] = finance;
  const { hold } = await send(url, 'finance/restoreHold', {}, asker);
  const lastNumbers = hold.lastNumbers.map(({ series, last }) => ({ series, last: last + 10 }));
  expect(lastNumbers.map(({ series }) => series).join()).toMatch(/INV\d{4}/);
  await send(url, 'finance/releaseRestore', { lastNumbers, reason: 'Reconciled' }, asker);
  const { items } = await send(url, 'staff/approvals', {}, approver);
  const { id: approvalId } = items.find(({ kind }) => kind === 'finance.release-restore');
  await send(url, 'staff/approve/finance.release-restore', { approvalId }, approver);
}

test.beforeAll(async () => {
  const postgres = await startPostgres({ durable: true });
  s3 = await startS3();
  folder = mkdtempSync(join(tmpdir(), 'krapao-operating-'));
  sql = new pg.Pool({ connectionString: postgres.url });
  cleanUps.push(
    postgres.stop,
    s3.stop,
    () => rmSync(folder, { recursive: true }),
    () => sql.end(),
  );

  // The demo stands in for a life in production, and then its mark is taken off the database.
  const shared = { DATABASE_URL: postgres.url, ...s3.env, SERVER_SECRET, ENCRYPTION_KEYS: oldKey };
  const demo = await startDemo(shared);
  [token, finance] = await Promise.all([logInByWire(demo.url), logInFinance(demo.url)]).finally(
    () => demo.stop().then(demo.dispose),
  );
  env = { ...shared, APP_KEY, LIFF_ID: '1-a', PUBLIC_URL: 'https://app.example' };
  env = { ...env, HOST: '127.0.0.1', DRAIN_SECONDS: '0' };
  expect(krapao(['serve'], env).stderr).toContain('is a demo’s database');
  await sql.query(`delete from http.marks where name = 'use'`);

  // As the compose file has it: one user owns the tables, and another serves.
  ownerUrl = postgres.url;
  env.DATABASE_URL = ownerUrl.replace('krapao@', 'krapao_app:a%27password@');
  const migration = krapao(['migrate'], { ...env, DATABASE_OWNER_URL: ownerUrl });
  expect(migration).toMatchObject({ status: 0, stderr: '' });
});

test.afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

test('two replicas serve as one, and one that is told to stop finishes its payment', async () => {
  const METRICS_PORT = String(await freePort());
  const [one, other] = await Promise.all([serve({ DRAIN_SECONDS: '1' }), serve({ METRICS_PORT })]);
  const before = await balanceOf(other.url, token);
  const order = { token, idempotencyKey: 'in-flight' };

  const blocker = await sql.connect();
  await blocker.query('begin; lock ledger.journals in share mode');
  const paying = sendOneBaht(one.url, order);
  const waiting = `select from pg_locks where not granted and relation = 'ledger.journals'::regclass`;
  await expect.poll(async () => (await sql.query(waiting)).rowCount).toBeGreaterThan(0);
  const stopped = one.stop();
  const readiness = () => fetch(`${one.url}/healthz`).then(({ status }) => status, String);
  await expect.poll(readiness).not.toBe(200);
  await blocker.query('commit').finally(() => blocker.release());
  const [receipt] = await Promise.all([paying, stopped]);

  expect(await sendOneBaht(other.url, order)).toEqual(receipt);
  expect(await balanceOf(other.url, token)).toBe(before - 100);
  await sql.query(`insert into staff.alerts (kind, subject, text, roles, raised_at)
                   values ('test', '', '{}', '[]', now())`);
  const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
  expect(metrics).toContain(
    'krapao_requests_total{route="/api/v1/wallet/transfer",status="200"} 1',
  );
  expect(metrics).toContain('krapao_staff_alerts_open{kind="test"} 1');
  await other.stop();
});

test('an upload that is cut at 80% on one replica sends only the rest to another', async () => {
  const [one, other] = await Promise.all([serve(), serve()]);
  const recording = mp3Of(1500);
  const cutAt = 0.8 * recording.length;
  const common = { authorization: `Bearer ${token}`, 'tus-resumable': '1.0.0' };
  const ask = ({ url }, method, path, more, body) =>
    fetch(url + path, { method, headers: { ...common, ...more }, body });
  const from = (offset) => ({
    'upload-offset': offset,
    'content-type': 'application/offset+octet-stream',
  });

  const begun = await ask(one, 'POST', '/api/v1/media/resumable/ai-audio', {
    'upload-length': recording.length,
  });
  const path = begun.headers.get('location');
  const received = async () =>
    Number((await ask(other, 'HEAD', path)).headers.get('upload-offset'));
  const headers = { ...common, ...from(0), 'content-length': recording.length };
  const cut = request(one.url + path, { method: 'PATCH', headers }).on('error', () => undefined);
  cut.write(recording.subarray(0, cutAt));
  await expect.poll(received).toBeGreaterThan(cutAt - 2 ** 20);
  cut.destroy();
  await expect.poll(received).toBe(cutAt);
  await one.stop();

  await ask(other, 'PATCH', path, from(cutAt), recording.subarray(cutAt));
  const { data } = await (await ask(other, 'POST', path, { 'idempotency-key': 'cut' })).json();
  const stored = await (await fetch(other.url + data.path)).arrayBuffer();
  expect(recording.equals(Buffer.from(stored))).toBe(true);
  await other.stop();
});

test('the serving user cannot get round the triggers, and doctor warns of one who can', async () => {
  const serving = new pg.Client(env.DATABASE_URL);
  await serving.connect();
  for (const statement of [
    'drop trigger append_only on ledger.entries',
    'alter table staff.audit_log disable trigger all',
    'set session_replication_role = replica',
    'drop function ledger.refuse_change cascade',
    'drop table ledger.entries cascade',
    'drop schema ledger cascade',
    'delete from migrations.ledger',
  ])
    await expect(serving.query(statement), statement).rejects.toMatchObject({ code: '42501' });
  const query = async (text) => (await serving.query(text)).rows;
  expect(await hasScheduleQueue({ query })).toBe(true);
  await serving.end();

  const doctor = (DATABASE_URL) => krapao(['doctor', 'database'], { ...env, DATABASE_URL }).stdout;
  expect(doctor(env.DATABASE_URL)).toMatch(/^ok/);
  expect(doctor(ownerUrl)).toMatch(/^warn.*could drop/);
});

test('after a rotation nothing needs the old key, which cannot be dropped before', async () => {
  const dump = () =>
    spawnSync(join(findPostgres(), 'pg_dump'), [env.DATABASE_URL], { maxBuffer: 2 ** 28 }).stdout;
  const refusal = krapao(['serve'], { ...env, ENCRYPTION_KEYS: newKey, SERVER_SECRET: oldKey });
  expect(refusal.stderr).toContain('SERVER_SECRET is not the one');
  const [, oldId] = /lacks the key with id (\w+)/.exec(refusal.stderr);
  expect(dump().includes(`${oldId}.`)).toBe(true);

  const rotation = krapao(['rotate-keys'], { ...env, ENCRYPTION_KEYS: `${newKey},${oldKey}` });
  expect(rotation).toMatchObject({ status: 0, stderr: '' });
  // This also finds an encrypted column that its module has not declared.
  expect(dump().includes(`${oldId}.`)).toBe(false);
  env.ENCRYPTION_KEYS = newKey;
});

test('an encrypted backup restores under the new key alone, and is held until finance releases it', async () => {
  const live = await serve();
  const emptyBucket = await startS3();
  cleanUps.push(emptyBucket.stop);
  await sql.query('create database restored');
  const restored = {
    ...emptyBucket.env,
    DATABASE_URL: env.DATABASE_URL.replace(/\w+$/, 'restored'),
    DATABASE_OWNER_URL: ownerUrl.replace(/\w+$/, 'restored'),
  };
  const BACKUP_IDENTITY = join(folder, 'identity');
  const made = spawnSync(`${findAge()}-keygen`, ['--output', BACKUP_IDENTITY], {
    encoding: 'utf8',
  });
  const [BACKUP_RECIPIENT] = /age1\w+/.exec(made.stderr);
  const nameOf = ({ env: { S3_BUCKET_URL, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } }) =>
    `:s3,provider=Rclone,endpoint='${new URL(S3_BUCKET_URL).origin}',access_key_id=${S3_ACCESS_KEY_ID},secret_access_key=${S3_SECRET_ACCESS_KEY}:bucket`;
  const command = `#!/bin/sh\nexec '${process.execPath}' '${KRAPAO}' "$@"\n`;
  writeFileSync(join(folder, 'krapao'), command, { mode: 0o755 });
  const PATH = [folder, findPostgres(), join(findRclone(), '..'), process.env.PATH].join(':');
  const script = (name, args, change) =>
    spawnSync(join(WORKSPACE, 'deploy', name), args, {
      env: { ...env, BACKUP_IDENTITY, BACKUP_RECIPIENT, ...change, PATH, RCLONE_CONFIG: '' },
      encoding: 'utf8',
    });

  const backup = join(folder, 'backup');
  const atBackup = await balanceOf(live.url, token);
  expect(script('backup.sh', [nameOf(s3), backup])).toMatchObject({ status: 0 });
  await sendOneBaht(live.url, { token });
  const overLive = script('restore.sh', [backup, nameOf(s3)], { DATABASE_OWNER_URL: ownerUrl });
  expect(overLive.stderr).toContain('already exists');
  expect(await balanceOf(live.url, token)).toBe(atBackup - 100);
  await live.stop();
  expect(krapao(['doctor', 'files'], { ...env, ...emptyBucket.env }).stdout).toMatch(
    /^FAIL.*lacks/,
  );

  const dump = join(backup, 'database.dump.age');
  const whole = readFileSync(dump);
  writeFileSync(dump, whole.subarray(0, -1000));
  expect(script('restore.sh', [backup, nameOf(emptyBucket)], restored).status).not.toBe(0);
  writeFileSync(dump, whole);

  expect(script('restore.sh', [backup, nameOf(emptyBucket)], restored)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok +keys[^]*ok +files[^]*The ledger is sound/),
  });
  const contentOf = ({ directory }) =>
    readdirSync(directory, { recursive: true })
      .filter((name) => name.includes('.'))
      .sort()
      .map((name) => [name, readFileSync(join(directory, name), 'base64')]);
  expect(contentOf(emptyBucket)).toEqual(contentOf(s3));

  const written = readdirSync(backup, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1').slice(0, 6));
  expect(new Set(written)).toEqual(new Set(['age-en', 'RCLONE']));

  const { url, stop } = await serve(restored);
  expect((await (await fetch(`${url}/config.json`)).json()).maintenance.on).toBe(true);
  await expect(sendOneBaht(url, { token })).rejects.toThrow(/maintenance/i);
  await releaseAsFinance(url);
  await sendOneBaht(url, { token, idempotencyKey: 'in-flight' });
  expect(await balanceOf(url, token)).toBe(atBackup);
  await sendOneBaht(url, { token });
  expect(await balanceOf(url, token)).toBe(atBackup - 100);
  // The export opens every encrypted value of a member.
  const { path } = await send(url, 'pubsubAccount/exportLink', { pinCode: '258046' }, { token });
  expect(await (await fetch(url + path)).text()).toMatch(/"number": ?"\d{13}"/);
  await stop();
  expect(krapao(['audit'], restored)).toMatchObject({ status: 0 });
});
