import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEMO_PIN } from '@krapao/member/server';
import { freePort, startPostgres } from '@krapao/testing';
import type { Browser, Page } from '@playwright/test';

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
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'krapao-bench-'));
  const PORT = String(await freePort());
  const server = spawn(process.execPath, ['dist/api/krapao.js', 'demo'], {
    env: { PORT, DATA_DIR, DATABASE_URL: postgres.url },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  async function stop(): Promise<void> {
    if (server.kill()) await once(server, 'exit');
    await postgres.stop();
    await rm(DATA_DIR, { recursive: true });
  }

  try {
    await new Promise((started, failed) => {
      server.stdout.on(
        'data',
        (text) => String(text).includes('Krapao is running') && started(true),
      );
      server.on('exit', () => failed(new Error('The demo did not start.')));
    });
    await fill(postgres.url, DATA_DIR);

    const url = `http://127.0.0.1:${PORT}`;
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
