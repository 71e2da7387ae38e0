import { setTimeout as sleep } from 'node:timers/promises';
import { migrate } from '@krapao/db';
import { startJobs, type JobRunner } from '@krapao/jobs';
import type { FastifyInstance } from 'fastify';
import { createApp, type AppOptions } from './create-app';
import { jobGauges } from './metrics/gauges';
import { createMetrics } from './metrics/metrics';
import { metricsApp } from './metrics/metrics-app';
import { seedDemo } from './seed-demo';

const CLOSING_GRACE_MS = 20_000;

export interface ServerOptions extends AppOptions {
  host: string;
  port: number;
  metricsAt?: { host: string; port: number };
  withDemoData: boolean;
  /** Tests turn this off, and run jobs when they choose. */
  runJobs: boolean;
}

export interface StopOptions {
  /** How long to go on serving while `/healthz` tells the proxy to look elsewhere. */
  drainSeconds?: number;
  /** A job that takes longer is left behind, and runs again once its own time limit has passed. */
  jobSeconds?: number;
}

export interface RunningServer {
  jobs: JobRunner;
  /** Lets requests and jobs finish. The database stays open: it is the caller's. */
  stop(options?: StopOptions): Promise<void>;
}

/** Lets requests finish. A connection that then falls idle would otherwise be kept for 72 seconds. */
async function close(app: FastifyInstance): Promise<void> {
  const sweeper = setInterval(() => app.server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => app.server.closeAllConnections(), CLOSING_GRACE_MS);
  await app.close().finally(() => {
    clearInterval(sweeper);
    clearTimeout(deadline);
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { db, log, modules, host, port, metricsAt } = options;
  await migrate(db, modules);
  db.setExtensions(modules.flatMap(({ extensions = [] }) => extensions));
  const gauges = [...jobGauges, ...modules.flatMap((module) => module.gauges ?? [])];
  const metrics = metricsAt && createMetrics(db, gauges);
  const scraped = metrics && metricsApp(metrics, log);
  const stopping = new AbortController();
  const app = await createApp(options, { metrics, stopping: stopping.signal });
  const jobs = await startJobs(
    db,
    modules.flatMap(({ workers = [] }) => workers),
    {
      automatic: options.runJobs,
      isReady: () => app.server.listening,
      onError: (err, job) => log.warn({ err, ...job }, 'job failed'),
      onRun: metrics?.countJob,
    },
  );

  async function stop({ drainSeconds = 0, jobSeconds = 120 }: StopOptions = {}): Promise<void> {
    stopping.abort();
    const tooLate = sleep(jobSeconds * 1000, 'too late', { ref: false });
    try {
      // Jobs first, because in the demo they call stand-ins on this same server.
      const [ending] = await Promise.all([
        Promise.race([jobs.stop(), tooLate]),
        drainSeconds > 0 && sleep(drainSeconds * 1000),
      ]);
      if (ending === 'too late') log.warn('stopping with jobs unfinished');
    } finally {
      await close(app);
      if (scraped) await close(scraped);
    }
  }

  try {
    for (const module of modules) await module.upgrade?.(db);
    if (options.withDemoData) await seedDemo(db, modules);
    if (metricsAt) await scraped?.listen(metricsAt);
    await app.listen({ host, port });
  } catch (error) {
    await stop();
    throw error;
  }
  return { jobs, stop };
}
