import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { oldMembersFile } from '@krapao/old-system/testing';
import { startPostgres } from '@krapao/testing';
import { millisecondsOf, ratioOf, report } from './support/measure';

const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';
const SECRETS = {
  SERVER_SECRET: 'a-benchmark-secret-that-is-long-enough-0001',
  ENCRYPTION_KEYS: 'a-benchmark-key-that-is-also-long-enough-01',
  APP_KEY: 'a-benchmark-app-key-that-is-long-enough-01',
  PUBLIC_URL: 'https://bench.example',
  LIFF_ID: '1234567890-bench',
};

/** `krapao import members` into an empty PostgreSQL, less the time of starting the command. */
export default async function benchImport(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'krapao-bench-'));
  let peakKb = 0;

  async function perRow(rows: number): Promise<number> {
    const postgres = await startPostgres();
    const env = { ...SECRETS, DATABASE_URL: postgres.url, DATA_DIR: folder };
    async function run(count: number, ...flags: string[]): Promise<number> {
      const file = join(folder, 'members.csv');
      await writeFile(file, oldMembersFile(count));
      return millisecondsOf(async () => {
        const args = [
          '--import',
          PRINT_PEAK,
          'dist/api/krapao.js',
          'import',
          'members',
          file,
          ...flags,
        ];
        const { stdout } = await promisify(execFile)(process.execPath, args, { env });
        if (!stdout.includes(`${count} new`)) throw new Error(stdout);
        peakKb = Math.max(peakKb, Number(/peak (\d+)/.exec(stdout)?.[1]));
      });
    }
    try {
      // The first run also migrates.
      await run(1, '--dry-run');
      const start = await run(1, '--dry-run');
      return ((await run(rows)) - start) / rows;
    } finally {
      await postgres.stop();
    }
  }

  const ratio = await ratioOf(
    () => perRow(100_000),
    () => perRow(10_000),
    3,
  );
  report('import time per row, 100,000 rows over 10,000', ratio, { atMost: 1.3 });
  report('import peak memory', peakKb / 1024, { atMost: 500, unit: ' MB' });
  await rm(folder, { recursive: true });
}
