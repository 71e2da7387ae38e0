import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Db } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { PAYLOAD_LIMITS, requestReads, urlPathOf } from '@krapao/protocol';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { type Capacity, CAPACITY, createAdmission } from './calls/admission';
import { authenticator } from './calls/authenticate';
import { serveCalls } from './calls/serve-calls';
import { answerFailure } from './failures';
import { serveHealth } from './health';
import type { Metrics } from './metrics/metrics';
import type { ServerModule } from './module';
import { openApiOf } from './openapi';
import { readPublicConfig, servePublicConfig } from './public-config';
import { secure } from './security';
import { serveWebApps, type WebApp } from './web-apps';

export interface AppOptions {
  db: Db;
  keys: Keys;
  log: FastifyBaseLogger;
  modules: readonly ServerModule[];
  webApps: readonly WebApp[];
  product: string;
  appKey: string;
  publicUrl: string;
  apiBaseUrl: string;
  /** The addresses of the proxies in front, whose X-Forwarded-For is believed. */
  trustProxy?: string;
  capacity?: Capacity;
}

/** A proxy's own id is kept, so that its log and ours can be joined. */
function requestIdOf({ headers }: IncomingMessage, { trustProxy }: AppOptions): string {
  const given = trustProxy && headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

export async function createApp(
  options: AppOptions,
  { metrics, stopping }: { metrics?: Metrics; stopping: AbortSignal },
): Promise<FastifyInstance> {
  const { db, modules, appKey, keys } = options;
  const app = Fastify({
    loggerInstance: options.log,
    genReqId: (request) => requestIdOf(request, options),
    bodyLimit: PAYLOAD_LIMITS.bytes,
    // For the whole of a request to arrive: 200 MB takes a phone this long.
    requestTimeout: 600_000,
    trustProxy: options.trustProxy,
    frameworkErrors: answerFailure,
  });
  app.setErrorHandler(answerFailure);
  metrics?.watch(app);
  await secure(app, options);
  app.addHook('onSend', async (request, reply) => {
    // Clients set their clock by this header, so it is the clock that judges their gvkey.
    void reply.header('date', db.now().toUTCString()).header('x-request-id', request.id);
    if (!reply.hasHeader('cache-control')) void reply.header('cache-control', 'no-store');
  });

  const authenticators = Object.assign({}, ...modules.map((module) => module.authenticators));
  const context = { db, authenticate: authenticator(db, authenticators) };
  const handlers = modules.flatMap(({ calls = [] }) => calls);
  const admit = createAdmission(options.capacity ?? CAPACITY);
  serveCalls(app, handlers, { ...context, appKey, keys, admit });
  for (const { routes, downloads = [] } of modules) {
    for (const download of downloads) download.serve(app, db);
    // Each in its own scope, so that one module's body parser or hook reaches no other.
    if (routes) await app.register(async (scope) => routes(scope, context));
  }

  const calls = [requestReads, ...handlers.map(({ call }) => call)];
  let openApi: object | undefined;
  app.get(urlPathOf('openapi.json'), () => (openApi ??= openApiOf(calls)));
  const readConfig = servePublicConfig(app, db, () => readPublicConfig(db, modules, options));
  serveHealth(app, db, stopping);
  await serveWebApps(app, options.webApps, options.product, async () => ({
    config: await readConfig(),
    sentAt: db.now().getTime(),
  }));
  return app;
}
