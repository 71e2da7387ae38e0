import { execFileSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { findChromium, startPostgres } from '@krapao/testing';
import { chromium } from '@playwright/test';
import { startDemo } from '@krapao/journey';
import { leaveBrowserTraces, leaveTraces } from './leave-traces';
import { readBack } from './read-back';
import { pathsOf, runPostgres, type Engine, type Recording } from './stored';

const [program, format] = process.argv.slice(2);
if (!program || !format) throw new Error('Usage: record.ts <the release’s krapao.js> <its format>');

async function record(program: string, format: string, engine: Engine): Promise<void> {
  const postgres = engine === 'postgres' ? await startPostgres() : undefined;
  const demo = await startDemo(postgres && { DATABASE_URL: postgres.url }, 'demo', program);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const storage = await leaveBrowserTraces(await browser.newPage({ baseURL: demo.url }));
    const transactionId = await leaveTraces(demo.url);
    const recording: Recording = { seen: await readBack(demo.url, 'code'), transactionId, storage };
    await demo.stop();

    const paths = pathsOf(format, engine);
    if (postgres)
      runPostgres('pg_dump', postgres.url, '--no-owner', `--file=${demo.dataDir}/dump.sql`);
    await mkdir(dirname(paths.archive), { recursive: true });
    execFileSync('tar', [
      '--create',
      '--xz',
      `--file=${paths.archive}`,
      `--directory=${demo.dataDir}`,
      '.',
    ]);
    await writeFile(paths.recording, JSON.stringify(recording));
  } finally {
    await browser.close();
    await demo.dispose();
    await postgres?.stop();
  }
}

await record(program, format, 'pglite');
await record(program, format, 'postgres');
