import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { type Engine, openTestDb } from '@krapao/db/testing';
import { makeJobsDue } from '@krapao/jobs';
import { createKeys } from '@krapao/keys';
import { changeSetting, type Setting } from '@krapao/settings';
import { createTestClock, freePort, type TestClock } from '@krapao/testing';
import { auditModules } from '../audit-modules';
import { baseModules } from '../base-modules';
import type { Capacity } from '../calls/admission';
import type { Env } from '../env';
import { createLogger } from '../logger';
import type { Platform, ServerModule } from '../module';
import { mountStandIns, type StandIn } from '../stand-in';
import { startServer } from '../start-server';
import type { WebApp } from '../web-apps';
import { repeatingChanges } from './repeating-changes';
import { wireClient, type WireClient } from './wire-client';

export interface BootOptions {
  modules(platform: Platform): ServerModule[];
  standIns?: StandIn[];
  /** PostgreSQL where it is found, unless said. Races must ask for it. */
  engine?: Engine;
  env?: Env;
  withDemoData?: boolean;
  webApps?: WebApp[];
  capacity?: Capacity;
}

export interface TestServer extends WireClient, Platform {
  url: string;
  db: Db;
  clock: TestClock;
  modules: ServerModule[];
  /** Every log line so far. A test that causes an error on purpose empties it. */
  logs: string[];
  set<Value>(setting: Setting<Value>, value: Value): Promise<void>;
  /** Runs the jobs that are due. With `retries`, also those that are waiting for later. */
  runJobs(options?: { retries?: boolean }): Promise<void>;
  /** Runs a scheduled worker now. */
  runSchedule(queue: string): Promise<void>;
  /** A new server on the same database. */
  restart(): Promise<void>;
  /** Fails if an audit finds a breach, or if the server logged an error. */
  stop(): Promise<void>;
}

const UNBOUNDED = { atOnce: Infinity };
const PATIENT = { lockMs: 60_000, silenceMs: 90_000 };

/** A race must reach the database's own locks, as it does across replicas. */
const UNHURRIED: Capacity = {
  call: UNBOUNDED,
  row: UNBOUNDED,
  reads: UNBOUNDED,
  changes: UNBOUNDED,
  member: PATIENT,
  staff: { ...PATIENT, statementMs: 60_000 },
};

const APP_KEY = 'test-app-key';
const PINO_ERROR = /^{"level":[56]0/;

/** The real server with just these modules, on its own database, folder and loopback port. */
export async function bootServer(options: BootOptions): Promise<TestServer> {
  const clock = createTestClock();

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'krapao-test-'));
  const sandbox = mountStandIns(options.standIns ?? [], url, { DATA_DIR, ...options.env });
  const keys = createKeys({ serverSecret: 'test-secret', encryptionKeys: ['test-key'] });
  const platform = { env: sandbox.env, keys, publicUrl: url };
  const modules = [...baseModules, sandbox.module, ...options.modules(platform)];
  const db = await openTestDb(modules, { engine: options.engine, clock });
  const logs: string[] = [];

  const start = (): ReturnType<typeof startServer> =>
    startServer({
      db,
      keys,
      modules,
      host: '127.0.0.1',
      port,
      publicUrl: url,
      apiBaseUrl: '',
      product: 'krapao',
      appKey: APP_KEY,
      runJobs: false,
      capacity: options.capacity ?? UNHURRIED,
      log: createLogger('info', { write: (line) => logs.push(line) }),
      webApps: options.webApps ?? [],
      withDemoData: options.withDemoData ?? false,
    });
  let server = await start().catch(async (error: unknown) => {
    await db.close();
    throw error;
  });

  return {
    ...repeatingChanges(wireClient(url, APP_KEY, clock.now)),
    ...platform,
    url,
    db,
    clock,
    modules,
    logs,
    set: (setting, value) =>
      db.transaction((tx) => changeSetting(tx, setting, { value, by: 'test' })),
    async runJobs({ retries = false } = {}) {
      if (retries) await makeJobsDue(db);
      await server.jobs.drain();
    },
    async runSchedule(queue) {
      const worker = modules.flatMap(({ workers = [] }) => workers).find((w) => w.queue === queue);
      if (!worker) throw new Error(`No worker has the queue ${queue}.`);
      await worker.run({} as never, { db, jobId: queue });
    },
    async restart() {
      await server.stop();
      // Lets fetch see that its kept connections are closed, before a test sends on one.
      await setTimeout(50);
      server = await start();
    },
    async stop() {
      await server.stop();
      await rm(DATA_DIR, { recursive: true });
      const breaches = await auditModules(db, modules).finally(() => db.close());
      const problems = [...breaches, ...logs.filter((line) => PINO_ERROR.test(line))];
      if (problems.length > 0) throw new Error(problems.join('\n'));
    },
  };
}
