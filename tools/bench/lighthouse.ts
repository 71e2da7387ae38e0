import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { KRAPAO, PIN } from '@krapao/simulation/cluster';
import { findChromium, freePort } from '@krapao/testing';
import { chromium, type Page } from '@playwright/test';
import lighthouse from 'lighthouse';
import { startDemo } from './support/demo';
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
  report(`${name} performance`, median(performance), { atLeast: 95, unit: '' });
  report(`${name} accessibility`, Math.min(...accessibility), { atLeast: 100, unit: '' });
}

export default async function benchLighthouse(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'krapao-bench-'));

  const port = await freePort();
  const { origin, stop } = await startDemo(KRAPAO);
  const browser = await chromium.launchPersistentContext(join(folder, 'browser'), {
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  try {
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
    await stop();
    await rm(folder, { recursive: true });
  }
}
