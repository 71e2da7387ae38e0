import type { FastifyInstance } from 'fastify';

/** What LINE has accepted. It is told before the sender is, so a benchmark can kill the sender in between. */
export interface LineWatch {
  onAccepted?(to: string[], messages: { altText?: string }[]): Promise<void> | void;
}

/** Only what a cluster sends, in memory: the real stand-in's records would be most of a benchmark's load. */
export function serveLine(app: FastifyInstance): LineWatch {
  const watch: LineWatch = {};
  const retryKeys = new Set<unknown>();
  for (const way of ['push', 'multicast'])
    app.post<{ Body: { to: string | string[]; messages: object[] } }>(
      `/line/v2/bot/message/${way}`,
      async ({ headers, body }, reply) => {
        if (retryKeys.has(headers['x-line-retry-key'])) return reply.status(409).send({});
        retryKeys.add(headers['x-line-retry-key']);
        await watch.onAccepted?.([body.to].flat(), body.messages);
        return {};
      },
    );
  // A limit, so that each push is counted against it as in production.
  app.get('/line/v2/bot/message/quota', () => ({ type: 'limited', value: 100_000_000 }));
  app.get('/line/v2/bot/message/quota/consumption', () => ({ totalUsage: 0 }));
  return watch;
}
