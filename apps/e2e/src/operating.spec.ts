import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  findPostgres,
  findRclone,
  freePort,
  hasPostgres,
  hasS3,
  startPostgres,
  startS3,
} from '@krapao/testing';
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

test.skip(!hasPostgres() || !hasS3(), 'It needs PostgreSQL and rclone.');
// One installation lives through these in order.
test.describe.configure({ mode: 'serial' });

const [APP_KEY, SERVER_SECRET, oldKey, newKey] = [1, 2, 3, 4].map(() =>
  randomBytes(32).toString('hex'),
);
const cleanUps = [];
let env, folder, s3, sql, token;

async function serve(change = {}) {
  const replica = await startDemo({ ...env, ...change }, 'serve');
  cleanUps.push(replica.dispose);
  return replica;
}

test.beforeAll(async () => {
  const postgres = await startPostgres();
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
  token = await logInByWire(demo.url).finally(() => demo.stop().then(demo.dispose));
  env = { ...shared, APP_KEY, LIFF_ID: '1-a', PUBLIC_URL: 'https://app.example' };
  env = { ...env, HOST: '127.0.0.1', DRAIN_SECONDS: '0' };
  expect(krapao(['serve'], env).stderr).toContain('is a demo’s database');
  await sql.query(`delete from http.marks where name = 'use'`);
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

test('a backup restores to a working installation, under the new key alone', async () => {
  const live = await serve();
  const emptyBucket = await startS3();
  cleanUps.push(emptyBucket.stop);
  await sql.query('create database restored');
  const restored = {
    ...emptyBucket.env,
    DATABASE_URL: env.DATABASE_URL.replace(/\w+$/, 'restored'),
  };
  const nameOf = ({ env: { S3_BUCKET_URL, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } }) =>
    `:s3,provider=Rclone,endpoint='${new URL(S3_BUCKET_URL).origin}',access_key_id=${S3_ACCESS_KEY_ID},secret_access_key=${S3_SECRET_ACCESS_KEY}:bucket`;
  const command = `#!/bin/sh\nexec '${process.execPath}' '${KRAPAO}' "$@"\n`;
  writeFileSync(join(folder, 'krapao'), command, { mode: 0o755 });
  const PATH = [folder, findPostgres(), join(findRclone(), '..'), process.env.PATH].join(':');
  const script = (name, args, change) =>
    spawnSync(join(WORKSPACE, 'deploy', name), args, {
      env: { ...env, ...change, PATH, RCLONE_CONFIG: '' },
      encoding: 'utf8',
    });

  const backup = join(folder, 'backup');
  const atBackup = await balanceOf(live.url, token);
  expect(script('backup.sh', [nameOf(s3), backup])).toMatchObject({ status: 0 });
  await sendOneBaht(live.url, { token });
  expect(script('restore.sh', [backup, nameOf(s3)]).stderr).toContain('already exists');
  expect(await balanceOf(live.url, token)).toBe(atBackup - 100);
  await live.stop();
  expect(krapao(['doctor', 'files'], { ...env, ...emptyBucket.env }).stdout).toMatch(
    /^FAIL.*lacks/,
  );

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

  const { url, stop } = await serve(restored);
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
