import { migrate, type Db } from '@krapao/db';
import { startJobs, type JobRunner } from '@krapao/jobs';
import type { FastifyInstance } from 'fastify';
import { createApp, type AppOptions } from './create-app';
import type { ServerModule } from './module';
import { seedDemo } from './seed-demo';

const CLOSING_GRACE_MS = 20_000;

export interface ServerOptions extends AppOptions {
  host: string;
  port: number;
  withDemoData: boolean;
  /** Tests turn this off, and run jobs when they choose. */
  runJobs: boolean;
}

export interface RunningServer {
  jobs: JobRunner;
  /** Lets requests and jobs finish. The database stays open: it is the caller's. */
  stop(): Promise<void>;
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
  const { db, log, modules, host, port } = options;
  await migrate(db, modules);
  const app = await createApp(options);
  const jobs = await startJobs(
    db,
    modules.flatMap(({ workers = [] }) => workers),
    {
      automatic: options.runJobs,
      onError: (err, queue) => log.warn({ err, queue }, 'job failed'),
    },
  );
  // Jobs first, because in the demo they call stand-ins on this same server.
  const stop = (): Promise<void> => jobs.stop().finally(() => close(app));
  try {
    if (options.withDemoData) await seedDemo(db, modules);
    await app.listen({ host, port });
  } catch (error) {
    await stop();
    throw error;
  }
  return { jobs, stop };
}

/** Every broken invariant, as seen in one snapshot, so that it can run beside live traffic. */
export function auditModules(db: Db, modules: readonly ServerModule[]): Promise<string[]> {
  return db.transaction(async (tx) => {
    await tx.query('set transaction isolation level repeatable read, read only');
    const breaches: string[] = [];
    for (const { name, audit } of modules) {
      breaches.push(...((await audit?.(tx)) ?? []).map((breach) => `${name}: ${breach}`));
    }
    return breaches;
  });
}
