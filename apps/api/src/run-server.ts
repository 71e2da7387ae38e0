import {
  startServer,
  type RunningServer,
  type ServerModule,
  type ServerOptions,
} from '@krapao/http';
import { builtApp } from './built-app';
import { claimDatabase, type Claimant } from './claim-database';
import { keysOf, type Config } from './config';
import { openDatabase } from './open-database';

const BUILT_APPS = [
  { path: '/', directory: builtApp('shell') },
  { path: '/console/', directory: builtApp('console') },
];

type RunOptions = Pick<Claimant, 'use'> & Pick<ServerOptions, 'log'> & { withPages?: boolean };

/** Serves until SIGINT or SIGTERM, then finishes what is in flight. */
export async function runServer(
  config: Config,
  modules: readonly ServerModule[],
  { use, log, withPages = true }: RunOptions,
): Promise<void> {
  const keys = keysOf(config);
  const db = await openDatabase(config);
  let server: RunningServer;
  try {
    await claimDatabase(db, { keys, serverSecret: config.SERVER_SECRET, modules, use });
    server = await startServer({
      db,
      keys,
      log,
      modules,
      withDemoData: use === 'demo',
      runJobs: true,
      webApps: withPages ? BUILT_APPS : [],
      host: config.HOST,
      port: config.PORT,
      metricsAt: config.METRICS_PORT
        ? { host: config.METRICS_HOST, port: config.METRICS_PORT }
        : undefined,
      product: config.PRODUCT,
      appKey: config.APP_KEY,
      publicUrl: config.PUBLIC_URL,
      apiBaseUrl: config.API_BASE_URL,
      trustProxy: config.TRUST_PROXY,
    });
  } catch (error) {
    await db.close();
    throw error;
  }

  async function shutDown(signal: NodeJS.Signals): Promise<void> {
    log.info({ signal }, 'stopping');
    await server.stop({ drainSeconds: config.DRAIN_SECONDS, jobSeconds: config.JOB_GRACE_SECONDS });
    await db.close();
    log.info('stopped');
  }

  let stopping: Promise<void> | undefined;
  // npm passes Ctrl-C on as well, so the signal can come twice.
  const stop = (signal: NodeJS.Signals): void => {
    stopping ??= shutDown(signal)
      .catch((err: unknown) => {
        log.error({ err }, 'shutdown failed');
        process.exitCode = 1;
      })
      .finally(() => process.exit());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
