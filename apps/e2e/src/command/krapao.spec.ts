import { freePort, hasPostgres, startPostgres } from '@krapao/testing';
import { expect } from '@playwright/test';
import pg from 'pg';
import { krapao, startDemo } from '../support/demo';
import { readingTest as test } from '../support/fixtures';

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

test('serve names what it lacks', () => {
  const { status, stderr } = krapao(['serve'], {});
  expect(status).toBe(1);
  expect(stderr).toContain('DATABASE_URL is not set');
});

if (hasPostgres()) {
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
