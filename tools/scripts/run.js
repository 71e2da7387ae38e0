import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

function optionsWith(env) {
  const PATH = join(root, 'node_modules/.bin') + delimiter + process.env.PATH;
  // Only the smoke suite needs Cypress's binary, and its download fails offline.
  const all = { ...process.env, PATH, CYPRESS_INSTALL_BINARY: '0', ...env };
  return { cwd: root, stdio: 'inherit', env: all };
}

/** Runs a command line from the workspace's root, and ends this process if it fails. */
export function run(commandLine, env = {}) {
  const { status } = spawnSync(commandLine, { ...optionsWith(env), shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

export function startKrapao(args, env = {}) {
  const main = ['--enable-source-maps', 'dist/api/krapao.js'];
  return spawn(process.execPath, [...main, ...args], optionsWith(env));
}

const STAMP = join(root, 'node_modules/.installed');
const hashOfLock = () =>
  createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');

/** Installs when the lock file differs from the one that was last installed. */
export function install() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hashOfLock()) return;
  console.error('Installing packages…');
  run('npm ci --include=dev 1>&2');
  writeFileSync(STAMP, hashOfLock());
}

/** Links a new library. That changes the lock file, which is no reason to install afresh. */
export function linkLibraries() {
  run('npm install --include=dev --prefer-offline');
  writeFileSync(STAMP, hashOfLock());
}
