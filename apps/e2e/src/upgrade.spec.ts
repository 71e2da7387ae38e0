import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasPostgres, startPostgres } from '@krapao/testing';
import { expect, test } from '@playwright/test';
import { USED_KEY } from './releases/leave-traces';
import { logInByCode, logInMember, readBack } from './releases/read-back';
import { pathsOf, RELEASES, runPostgres } from './releases/stored';
import { balanceOf, krapao, logIn, send, sendOneBaht, startDemo } from '@krapao/journey';

const engines = hasPostgres() ? ['pglite', 'postgres'] : ['pglite'];

async function openRelease(format, engine) {
  const { archive, recording } = pathsOf(format, engine);
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'krapao-release-'));
  execFileSync('tar', ['--extract', `--file=${archive}`, `--directory=${DATA_DIR}`]);
  const postgres = engine === 'postgres' ? await startPostgres() : undefined;
  if (postgres)
    runPostgres('psql', postgres.url, '--set=ON_ERROR_STOP=1', `--file=${DATA_DIR}/dump.sql`);

  const env = { DATA_DIR, ...(postgres && { DATABASE_URL: postgres.url }) };
  const demo = await startDemo(env);
  return {
    ...JSON.parse(await readFile(recording, 'utf8')),
    url: demo.url,
    async close() {
      await demo.stop();
      const audit = krapao(['audit'], env);
      await demo.dispose();
      await postgres?.stop();
      await rm(DATA_DIR, { recursive: true });
      expect(audit).toMatchObject({ status: 0 });
    },
  };
}

/** Format 1 still called a payment successful after all of it had been refunded. */
function withRefundedMarked(seen) {
  const marked = structuredClone(seen);
  for (const { history = [] } of Object.values(marked)) {
    for (const refund of history.filter(({ status }) => status === 'refund')) {
      const paid = history.find(
        ({ amountSatang, at }) => amountSatang === -refund.amountSatang && at <= refund.at,
      );
      if (paid) paid.status = 'refund';
    }
  }
  return marked;
}

for (const format of readdirSync(RELEASES)) {
  for (const engine of engines) {
    test.describe(`what format ${format} stored on ${engine}`, () => {
      test.describe.configure({ mode: 'serial' });
      let release;
      test.beforeAll(async () => void (release = await openRelease(format, engine)));
      test.afterAll(() => release.close());

      test('has its balances, history, orders and files whole', async () => {
        expect(release.seen.verified.history.length).toBeGreaterThan(10);
        expect(release.seen.verified.orders.length).toBeGreaterThan(0);
        expect(release.seen.verified.photos.length).toBeGreaterThan(0);
        expect(await readBack(release.url)).toEqual(withRefundedMarked(release.seen));
      });

      test('has its conversations whole, and finds words in them', async () => {
        const session = await logInMember(release.url, 'verified');
        const { items } = await send(release.url, 'aichat/threads', { search: 'ไข่เจียว' }, session);
        expect(items).toMatchObject([{ match: { found: 'ไข่เจียว' } }]);
        const thread = await send(release.url, 'aichat/thread', { threadId: items[0].id }, session);
        expect(thread).toMatchObject({
          hasEarlier: false,
          jobs: [{ number: 1, prompt: items[0].title, text: expect.stringContaining('10 นาที') }],
        });
      });

      test('answers a used idempotency key with its first result', async () => {
        const { url, transactionId } = release;
        const session = await logInMember(url, 'verified');
        const before = await balanceOf(url, session.token);
        expect(await sendOneBaht(url, { ...session, idempotencyKey: USED_KEY })).toEqual({
          transactionId,
        });
        expect(await balanceOf(url, session.token)).toBe(before);
      });

      test('keeps the language, the cart and an unsettled transfer in the browser', async ({
        browser,
      }) => {
        const page = await browser.newPage({ baseURL: release.url });
        await logIn(page, 'demo-verified', 'th');
        // Its own session has long expired.
        const { token_g, ...kept } = release.storage;
        expect(token_g).toBeTruthy();
        await page.evaluate((stored) => Object.assign(localStorage, stored), kept);

        await page.goto('/transfer');
        await expect(page.getByRole('heading', { name: 'Transfer successful' })).toBeVisible();
        await expect(page.getByText('฿7.77').first()).toBeVisible();
        await page.goto('/checkout');
        await expect(page.getByText(/honey/).first()).toBeVisible();
        await page.close();
      });

      if (format !== '1') return;

      test('is brought under the rules that it lacked', async () => {
        const { url } = release;
        const admin = await logInByCode(url, 'admin2');
        const staff = await send(url, 'staff/accounts', {}, admin);
        expect(staff).toContainEqual(
          expect.objectContaining({ username: 'invited', invitedBy: 'admin', approvedBy: null }),
        );
        const settings = await send(url, 'staff/settings', {}, admin);
        expect(settings.find(({ key }) => key === 'pos.refundDays').value).toBe(90);
        const alerts = await send(url, 'staff/alerts', {}, await logInByCode(url, 'admin'));
        expect(JSON.stringify(alerts)).toContain('admin → invited');

        const { items } = await send(
          url,
          'wallet/staff/payoutAccounts',
          { status: 'pending' },
          admin,
        );
        const statusOf = (memberId) => items.find((one) => one.memberId === memberId)?.status;
        // Only the first has been paid to.
        expect([statusOf('9000000000001'), statusOf('9000000000005')]).toEqual([
          'approve',
          'pending',
        ]);

        const terminated = await send(url, 'wallet/staff/terminatedBalances', {}, admin);
        expect(terminated).toEqual([expect.objectContaining({ memberId: '9000000000005' })]);
        const corporate = await logInMember(url, 'corporate');
        expect(await send(url, 'linepx/member/profile', {}, corporate)).toMatchObject({
          tier: 'unverified',
          namesProved: true,
        });
      });
    });
  }
}
