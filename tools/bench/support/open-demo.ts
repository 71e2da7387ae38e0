import { DEMO_PIN } from '@krapao/member/server';
import { KRAPAO } from '@krapao/simulation/cluster';
import { startPostgres } from '@krapao/testing';
import type { Browser, Page } from '@playwright/test';
import { type Demo, startDemo } from './demo';

export interface OpenDemo {
  url: string;
  page: Page;
  stop(): Promise<void>;
}

/** The built demo on a PostgreSQL of its own, filled, and a phone that is logged in to it. */
export async function openDemo(
  browser: Browser,
  fill: (databaseUrl: string, dataDir: string) => Promise<void>,
): Promise<OpenDemo> {
  const postgres = await startPostgres();
  let demo: Demo | undefined;
  async function stop(): Promise<void> {
    await demo?.stop();
    await postgres.stop();
  }
  try {
    demo = await startDemo(KRAPAO, { DATABASE_URL: postgres.url });
    await fill(postgres.url, demo.dataDir);
    const url = demo.origin;
    const page = await browser.newPage({ baseURL: url, viewport: { width: 360, height: 740 } });
    await page.goto('/sandbox/login/demo-verified');
    for (const name of DEMO_PIN) await page.getByRole('button', { name, exact: true }).click();
    await page.waitForURL('/home');
    return { url, page, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
