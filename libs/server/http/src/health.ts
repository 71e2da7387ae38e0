import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import type { FastifyInstance } from 'fastify';

const PATIENCE_MS = 2000;

/** A database that hangs counts as down, long before its driver would give up. */
export function databaseAnswers(db: Db): Promise<boolean> {
  return Promise.race([db.ping(), setTimeout(PATIENCE_MS, false, { ref: false })]);
}

/** Restarting a replica does not mend the database, so only readiness depends on it. */
export function serveHealth(app: FastifyInstance, db: Db, stopping: AbortSignal): void {
  const options = { logLevel: 'warn', config: { rateLimit: false } } as const;
  app.get('/livez', options, () => ({ status: 'ok' }));
  app.get('/healthz', options, async (_request, reply) => {
    if (stopping.aborted) return reply.status(503).send({ status: 'stopping' });
    if (await databaseAnswers(db)) return { status: 'ok' };
    return reply.status(503).send({ status: 'no database' });
  });
}
