import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@krapao/testing';

export interface Demo {
  origin: string;
  dataDir: string;
  stop(): Promise<void>;
}

/** A demo with fresh data. Only there does the app start without asking LINE who the member is. */
export async function startDemo(command: string, env: Record<string, string> = {}): Promise<Demo> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'krapao-bench-'));
  const PORT = String(await freePort());
  const origin = `http://127.0.0.1:${PORT}`;
  const demo = spawn(process.execPath, [command, 'demo'], {
    env: { ...env, PORT, DATA_DIR },
    stdio: 'ignore',
  });
  while (!(await fetch(`${origin}/healthz`).catch(() => undefined))?.ok) {
    if (demo.exitCode !== null) throw new Error('The demo did not start.');
    await sleep(200);
  }
  return {
    origin,
    dataDir: DATA_DIR,
    async stop() {
      if (demo.kill('SIGKILL')) await once(demo, 'exit');
      await rm(DATA_DIR, { recursive: true });
    },
  };
}
