import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/run.js';

/** Runs a test runner whose configuration reads `TEST_PATHS`, and gives the files that failed. */
export function runTests(command, args, paths) {
  const folder = mkdtempSync(join(tmpdir(), 'krapao-failures-'));
  const FAILURES_FILE = join(folder, 'failures.json');
  const env = { ...process.env, TEST_PATHS: paths.join(), FAILURES_FILE };
  const program = join(root, 'node_modules/.bin', command);
  const { status } = spawnSync(program, args, { cwd: root, env, stdio: 'inherit' });
  const failures = existsSync(FAILURES_FILE) ? JSON.parse(readFileSync(FAILURES_FILE)) : [];
  rmSync(folder, { recursive: true });
  return status !== 0 && failures.length === 0 ? [root] : failures;
}
