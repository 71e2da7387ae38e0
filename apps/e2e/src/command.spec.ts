import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import { freePort, hasPostgres, startPostgres } from '@krapao/testing';
import { expect } from '@playwright/test';
import pg from 'pg';
import { krapao, readingTest as test, startDemo } from '@krapao/journey';

const newKey = () => randomBytes(32).toString('hex');
const productionOn = (postgres) => ({
  DATABASE_URL: postgres.url,
  PUBLIC_URL: 'https://app.example',
  APP_KEY: newKey(),
  SERVER_SECRET: newKey(),
  ENCRYPTION_KEYS: newKey(),
  // No test here stores a file.
  FILES_DIR: tmpdir(),
  LIFF_ID: '1-a',
  HOST: '127.0.0.1',
});

test('a second demo on the same data folder is refused, and the first goes on', async ({
  demo,
  request,
}) => {
  const second = krapao(['demo'], { DATA_DIR: demo.dataDir, PORT: String(await freePort()) });
  expect(second.status).toBe(1);
  expect(second.stderr).toContain(
    `The data folder ${demo.dataDir} is in use by another krapao process.`,
  );
  expect((await request.get('/healthz')).status()).toBe(200);
});

test('assets are pre-compressed and cached for ever, and the page is not cached', async ({
  request,
}) => {
  const page = await request.get('/card_history');
  const [script] = /\/liff\/v1\/krapao\/assets\/index-[\w-]+\.js/.exec(await page.text());
  const asset = await request.get(script, { headers: { 'accept-encoding': 'br' } });

  expect(page.headers()['cache-control']).toBe('no-cache');
  expect(asset.headers()['content-encoding']).toBe('br');
  expect(asset.headers()['cache-control']).toContain('immutable');
  const gone = await request.get('/liff/v1/krapao/assets/gone.js');
  expect([gone.status(), gone.headers()['cache-control']]).toEqual([404, 'no-store']);
});

test('a first screen’s page names its files, and each of them is served', async ({ request }) => {
  const hintsOf = async (route) =>
    [...(await (await request.get(route)).text()).matchAll(/preload" [^>]*href="([^"]+)"/g)].map(
      ([, url]) => url,
    );
  const home = await hintsOf('/home');
  const other = await hintsOf('/card_history');
  expect(await (await request.get('/card_history')).text()).toContain('<meta name="config"');
  expect(home.filter((url) => !other.includes(url)).length).toBeGreaterThan(5);
  for (const url of home) expect((await request.get(url)).status(), url).toBe(200);
});

test('serve and doctor name all that is lacking at once', () => {
  const env = { SMS_API_KEY: 'key', PUBLIC_URL: 'http://app.example' };
  const serve = krapao(['serve'], env);
  const doctor = krapao(['doctor', 'settings', 'database'], env);
  expect([serve.status, doctor.status]).toEqual([1, 1]);
  for (const problem of [
    'DATABASE_URL is not',
    'SMS_API_SECRET is not',
    'must be https',
    'FILES_DIR to',
  ]) {
    expect(serve.stderr).toContain(problem);
    expect(doctor.stdout).toContain(problem);
  }
});

test('a command neither runs when asked for help nor ignores an argument', () => {
  expect(krapao(['serve', '--help'], {})).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage'),
  });
  expect(krapao(['audit', '--database', 'other'], {})).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('takes no arguments'),
  });
});

if (hasPostgres()) {
  test('an empty database and a user without rights are each explained in words', async () => {
    const postgres = await startPostgres();
    try {
      const audit = (url) => krapao(['audit'], { DATABASE_URL: String(url) });
      expect(audit(postgres.url)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('lacks this release’s tables'),
      });

      const client = new pg.Client(postgres.url);
      await client.connect();
      await client.query('create user visitor; create schema ledger');
      await client.end();
      expect(audit(Object.assign(new URL(postgres.url), { username: 'visitor' }))).toMatchObject({
        status: 1,
        stderr: 'The user in DATABASE_URL lacks a right: permission denied for schema ledger.\n',
      });
    } finally {
      await postgres.stop();
    }
  });

  test('replicas start together on an empty database, with no sandbox', async ({ request }) => {
    const postgres = await startPostgres({ durable: true });
    const urls = {
      PUBLIC_URL: 'https://app.example',
      API_BASE_URL: 'https://api.example',
    };
    try {
      const env = { ...productionOn(postgres), ...urls, PRODUCT: 'acme' };
      const [replica, ...others] = await Promise.all([1, 2, 3].map(() => startDemo(env, 'serve')));
      await Promise.all(others.map((other) => other.dispose()));
      const [config, page, sandbox, tour] = await Promise.all([
        request.get(`${replica.url}/config.json`),
        request.get(`${replica.url}/login`),
        request.post(`${replica.url}/sandbox/api/id-token`, { data: { userId: 'demo-verified' } }),
        request.post(`${replica.url}/sandbox/tour/campaign`),
      ]).finally(replica.dispose);
      expect(await config.json()).toMatchObject({
        blockDevTools: true,
        apiBaseUrl: urls.API_BASE_URL,
      });
      expect((await config.json()).line).toEqual({ liffId: '1-a' });
      expect(config.headers()['access-control-allow-origin']).toBe(urls.PUBLIC_URL);
      expect(await page.text()).toContain('"/liff/v1/acme/assets/');
      expect([sandbox.status(), tour.status()]).toEqual([404, 404]);
      expect(krapao(['demo'], env).stderr).toContain('is a production database');
    } finally {
      await postgres.stop();
    }
  });

  test('serve and doctor refuse a database that does not wait for its disk', async () => {
    const postgres = await startPostgres();
    try {
      const env = productionOn(postgres);
      const refusal = { status: 1, stderr: expect.stringContaining('has fsync off') };
      expect(krapao(['serve'], env)).toMatchObject(refusal);
      expect(krapao(['doctor', 'database'], env).stdout).toMatch(/^FAIL.*has fsync off/);
    } finally {
      await postgres.stop();
    }
  });

  test('a provider’s test address takes a database that was made as a rehearsal', async () => {
    const postgres = await startPostgres({ durable: true });
    // Without its key, nothing is ever sent there.
    const env = { ...productionOn(postgres), TWOC2P_URL: 'https://sandbox-pgw.example' };
    try {
      expect(krapao(['serve'], env).stderr).toContain('would become real balances');
      expect(krapao(['migrate', '--rehearsal'], env)).toMatchObject({ status: 0, stderr: '' });
      expect(krapao(['doctor', 'settings'], env).status).toBe(0);
      await (await startDemo(env, 'serve')).dispose();

      const used = { ...env, DATABASE_URL: postgres.url.replace(/\w+$/, 'template1') };
      expect(krapao(['migrate'], used).status).toBe(0);
      expect(krapao(['migrate', '--rehearsal'], used).stderr).toContain('only a new one');
      expect(krapao(['doctor', 'settings'], used).status).toBe(1);
    } finally {
      await postgres.stop();
    }
    expect(krapao(['doctor', 'settings'], env)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^FAIL.*cannot be read/),
    });
  });

  test('two demos start together on PostgreSQL, and the audit finds a planted breach', async () => {
    const postgres = await startPostgres();
    const env = { DATABASE_URL: postgres.url };
    try {
      const replicas = await Promise.all([startDemo(env), startDemo(env)]);
      await Promise.all(replicas.map((replica) => replica.dispose()));
      expect(krapao(['audit'], env)).toMatchObject({ status: 0, stdout: 'The ledger is sound.\n' });

      const client = new pg.Client(postgres.url);
      await client.connect();
      await client.query(
        'update ledger.accounts set balance = balance + 1 where owner_id is not null',
      );
      await client.end();
      expect(krapao(['audit'], env)).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('not the sum'),
      });
    } finally {
      await postgres.stop();
    }
  });
}
