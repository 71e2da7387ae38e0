import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name));

/** The first candidate that exists. In CI a missing program fails rather than skips its suites. */
function find(program: string, candidates: (string | undefined)[]): string | undefined {
  const found = candidates.find((path) => path && existsSync(path));
  if (!found && process.env.CI === 'true') throw new Error(`${program} is required when CI=true.`);
  return found;
}

/** The headless shell takes half the processor time of the whole browser, but has no fake camera. */
export function findChromium({ withCamera = false } = {}): string | undefined {
  return find('Chromium', [
    process.env.CHROMIUM_PATH,
    ...(withCamera ? [] : onPath('chromium-headless-shell')),
    ...['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ]);
}

/** The folder of PostgreSQL's server programs. Debian keeps them off the PATH. */
export function findPostgres(): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort().reverse() : [];
  const initdb = find('PostgreSQL', [
    process.env.POSTGRES_BIN && join(process.env.POSTGRES_BIN, 'initdb'),
    ...versions.map((version) => join(debian, version, 'bin/initdb')),
    ...onPath('initdb'),
  ]);
  return initdb && dirname(realpathSync(initdb));
}

/** It encrypts backups. */
export const findAge = (): string | undefined => find('age', onPath('age'));

/** One that can serve S3, which the rclone of Debian 12 and Ubuntu 24.04 cannot. */
export function findRclone(): string | undefined {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const candidates = [
    process.env.RCLONE_PATH,
    // Where .ci/run installs it.
    join(cache, 'krapao/rclone/bin/rclone'),
    ...onPath('rclone'),
  ];
  const servesS3 = (path: string | undefined): boolean =>
    !!path && String(spawnSync(path, ['serve', 's3', '--help']).stdout).includes('--auth-key');
  return find('rclone 1.65 or newer', [candidates.find(servesS3)]);
}
