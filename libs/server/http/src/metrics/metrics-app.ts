import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { prometheusContentType } from 'prom-client';
import type { Metrics } from './metrics';

/** A listener of its own, so that no rule at the proxy is needed to keep it from the public. */
export function metricsApp(metrics: Metrics, log: FastifyBaseLogger): FastifyInstance {
  const app = Fastify({ loggerInstance: log.child({}, { level: 'error' }) });
  app.get('/metrics', async (_request, reply) =>
    reply.type(prometheusContentType).send(await metrics.scrape()),
  );
  return app;
}
