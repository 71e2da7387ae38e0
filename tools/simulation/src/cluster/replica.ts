import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Env } from '@krapao/http';
import { wireClient, type WireClient } from '@krapao/http/testing';
import { freePort } from '@krapao/testing';

export const KRAPAO = join(import.meta.dirname, '../../../../dist/api/krapao.js');
const LINES_KEPT = 2000;

export interface Replica extends WireClient {
  url: string;
  /** Its latest warnings and errors. */
  log: string[];
  /** The most that it has had in memory since it started. Only Linux tells. */
  peakMb(): Promise<number>;
  /** Waits for its health check to pass. Throws if it has ended by itself, or on `signal`. */
  untilServing(signal?: AbortSignal): Promise<void>;
  kill(): Promise<void>;
  start(): Promise<void>;
}

/** The built `krapao serve`, on a loopback port that it keeps across restarts. */
export async function startReplica(env: Env): Promise<Replica> {
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const log: string[] = [];
  let child: ChildProcess;
  const hasEnded = (): boolean => child.exitCode !== null || child.signalCode !== null;
  // Also when the run fails, or it would outlive us.
  process.on('exit', () => child.kill('SIGKILL'));

  function requireRunning(): void {
    if (hasEnded()) throw new Error(`A replica ended by itself:\n${log.slice(-20).join('\n')}`);
  }

  async function untilServing(signal?: AbortSignal): Promise<void> {
    while (!(await fetch(`${url}/healthz`, { signal }).catch(() => undefined))?.ok) {
      requireRunning();
      await sleep(100, undefined, { signal });
    }
  }

  async function start(): Promise<void> {
    const started = spawn(process.execPath, [KRAPAO, 'serve'], { env: { ...env, PORT } });
    child = started;
    for (const input of [started.stdout, started.stderr])
      createInterface({ input }).on('line', (line) => log.push(line) > LINES_KEPT && log.shift());
    await untilServing();
  }

  await start();
  return {
    ...wireClient(url, env.APP_KEY ?? ''),
    url,
    log,
    start,
    untilServing,
    async peakMb() {
      const status = await readFile(`/proc/${child.pid}/status`, 'utf8');
      return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
    },
    async kill() {
      requireRunning();
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}
