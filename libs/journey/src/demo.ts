import { execFile, spawn, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from '@krapao/testing';

export const WORKSPACE = fileURLToPath(new URL('../../..', import.meta.url));
export const KRAPAO = join(WORKSPACE, 'dist/api/krapao.js');

// Most demos here live for seconds, and optimising PGlite's code costs them more than it saves.
const SHORT_LIVED = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

type Env = Record<string, string>;

export interface Demo {
  url: string;
  dataDir: string;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Again, on the same port and data. */
  start(): Promise<void>;
  /** Stops it and deletes its data. */
  dispose(): Promise<void>;
}

/** Runs a command to its end. It sees only `env`, so a developer's own keys stay out of tests. */
export function krapao(args: string[], env: Env): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [KRAPAO, ...args], { env, encoding: 'utf8', timeout: 60_000 });
}

/** The built `krapao demo`, on its own port and its own copy of the demo data. */
export async function startDemo(
  env: Env = {},
  command: 'demo' | 'serve' = 'demo',
  program = KRAPAO,
): Promise<Demo> {
  const dataDir = await mkdtemp(join(tmpdir(), 'krapao-demo-'));
  const template = env.DATA_DIR ? undefined : process.env.DEMO_TEMPLATE;
  // Node's own `cp` takes ten times as long over these 3,600 files.
  if (template) await promisify(execFile)('cp', ['-R', `${template}/.`, dataDir]);
  const PORT = String(await freePort());
  let child: ReturnType<typeof spawn> | undefined;

  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      child = spawn(process.execPath, [...SHORT_LIVED, program, command], {
        env: { PORT, DATA_DIR: dataDir, ...env },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      child.stdout?.on('data', (output: Buffer) => {
        if (/Krapao is running|Server listening/.test(String(output))) resolve();
        else if (command === 'demo') process.stdout.write(output);
      });
      child.on('exit', (status) => reject(new Error(`krapao ${command} ended with ${status}`)));
    });

  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (child?.kill(signal)) await once(child, 'exit');
  }

  await start();
  const dispose = (): Promise<void> => stop('SIGKILL').then(() => rm(dataDir, { recursive: true }));
  return { url: `http://127.0.0.1:${PORT}`, dataDir, start, stop, dispose };
}
