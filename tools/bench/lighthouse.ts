import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KRAPAO, PIN } from '@krapao/simulation/cluster';
import { findChromium, freePort } from '@krapao/testing';
import { chromium, type Page } from '@playwright/test';
import lighthouse from 'lighthouse';
import { median, report } from './support/measure';

const RUNS = 5;

/** With Lighthouse's own mobile settings. Storage is kept, for the session, and the cache is not. */
async function score(page: Page, port: number, url: string): Promise<void> {
  const performance: number[] = [];
  const accessibility: number[] = [];
  const devTools = await page.context().newCDPSession(page);
  await page.goto('about:blank');
  for (let run = 0; run < RUNS; run++) {
    await devTools.send('Network.clearBrowserCache');
    const onlyCategories = ['performance', 'accessibility'];
    const { lhr } =
      (await lighthouse(url, { port, onlyCategories, disableStorageReset: true })) ?? {};
    if (lhr?.finalDisplayedUrl !== url) throw new Error(`${url} led to ${lhr?.finalDisplayedUrl}.`);
    performance.push(100 * (lhr.categories.performance?.score ?? 0));
    accessibility.push(100 * (lhr.categories.accessibility?.score ?? 0));
  }
  const name = `lighthouse ${new URL(url).pathname}`;
  report(`${name} performance`, median(performance), { atLeast: 90, unit: '' });
  report(`${name} accessibility`, Math.min(...accessibility), { atLeast: 100, unit: '' });
}

/** Against the demo, since a production build would ask LINE itself who the member is. */
export default async function benchLighthouse(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'krapao-bench-'));
  const PORT = String(await freePort());
  const port = await freePort();
  const origin = `http://127.0.0.1:${PORT}`;
  const env = { PORT, DATA_DIR: join(folder, 'data') };
  const demo = spawn(process.execPath, [KRAPAO, 'demo'], { env, stdio: 'ignore' });
  const browser = await chromium.launchPersistentContext(join(folder, 'browser'), {
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    while (!(await fetch(`${origin}/healthz`).catch(() => undefined))?.ok) {
      if (demo.exitCode !== null) throw new Error('The demo did not start.');
      await sleep(200);
    }
    const page = await browser.newPage();
    await page.goto(`${origin}/sandbox/login/demo-verified`);
    await page.waitForURL('**/login');
    await score(page, port, `${origin}/login`);

    await page.goto(`${origin}/login`);
    for (const name of PIN) await page.getByRole('button', { name, exact: true }).click();
    await page.waitForURL('**/home');
    await score(page, port, `${origin}/home`);
    await score(page, port, `${origin}/products`);
  } finally {
    await browser.close();
    if (demo.kill('SIGKILL')) await once(demo, 'exit');
    await rm(folder, { recursive: true });
  }
}
