import { createLogger, startServer, type ServerModule } from '@krapao/http';
import { builtApp } from './built-app';
import { keysOf, type Config } from './config';
import { openDatabase } from './open-database';

/** Serves until SIGINT or SIGTERM, then finishes what is in flight. */
export async function runServer(
  config: Config,
  modules: readonly ServerModule[],
  { withDemoData }: { withDemoData: boolean },
): Promise<void> {
  const log = createLogger(config.LOG_LEVEL);
  const db = await openDatabase(config);
  const server = await startServer({
    db,
    keys: keysOf(config),
    log,
    modules,
    withDemoData,
    runJobs: true,
    webApps: [
      { path: '/', directory: builtApp('shell') },
      { path: '/console/', directory: builtApp('console') },
    ],
    host: config.HOST,
    port: config.PORT,
    product: config.PRODUCT,
    appKey: config.APP_KEY,
    publicUrl: config.PUBLIC_URL,
    apiBaseUrl: config.API_BASE_URL,
    trustProxy: config.TRUST_PROXY,
  }).catch(async (error: unknown) => {
    await db.close();
    throw error;
  });

  let stopping: Promise<void> | undefined;
  // npm passes Ctrl-C on as well, so the signal can come twice.
  const stop = (): void => {
    stopping ??= server
      .stop()
      .then(() => db.close())
      .catch((err: unknown) => log.error({ err }, 'shutdown failed'))
      .finally(() => process.exit());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
