import type { Db } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { readWebhook, WEBHOOK_PATH } from '@krapao/messaging';
import type { FastifyInstance } from 'fastify';
import { acceptEvents } from './handle-event';

export function serveWebhook(app: FastifyInstance, db: Db, { env, keys }: Platform): void {
  // The signature is of the very bytes that were sent.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.post<{ Body?: Buffer }>(WEBHOOK_PATH, async ({ body = Buffer.of(), headers }, reply) => {
    const events = readWebhook(env, body, headers['x-line-signature']);
    if (events === 'unsigned') return reply.status(401).send({ message: 'The signature is wrong' });
    if (events === 'malformed')
      return reply.status(400).send({ message: 'The body has no list of events' });
    if (events.length > 0) await db.transaction((tx) => acceptEvents(tx, keys, events));
    return {};
  });
}
