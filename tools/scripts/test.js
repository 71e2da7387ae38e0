import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TEST_TARGETS } from '../nx-targets.js';
import { install, run } from './run.js';

install();

const { tsImport } = await import('tsx/esm/api');
const { findChromium, findPostgres, findRclone } = await tsImport(
  '../../libs/testing/src/programs.ts',
  import.meta.url,
);
const programs = { PostgreSQL: findPostgres(), Chromium: findChromium(), rclone: findRclone() };
const missing = Object.keys(programs).filter((name) => !programs[name]);

const { NX_BASE } = process.env;
const FAILURE_NOTES_FILE = join(tmpdir(), `krapao-failure-notes-${process.pid}`);
process.on('exit', () => {
  if (existsSync(FAILURE_NOTES_FILE)) console.error(readFileSync(FAILURE_NOTES_FILE, 'utf8'));
  rmSync(FAILURE_NOTES_FILE, { force: true });
});

run(`nx ${NX_BASE ? `affected --base=${NX_BASE}` : 'run-many'} --targets ${TEST_TARGETS}`, {
  // A run that skipped a suite must not stand in, from the cache, for one that can run it.
  KRAPAO_TEST_PROGRAMS: `without:${missing}`,
  FAILURE_NOTES_FILE,
});

for (const name of missing) console.warn(`${name} was not found, so its suites were skipped.`);
