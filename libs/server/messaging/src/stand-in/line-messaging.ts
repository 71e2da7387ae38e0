import { randomUUID } from 'node:crypto';
import { faultOf, readRecord, writeRecord, type StandIn } from '@krapao/http/stand-in';
import * as z from 'zod/mini';
import { inboxPanel, readInbox } from './inbox';

const NAME = 'line-messaging';
const TOKEN = 'sandbox-channel-access-token';

// LINE insists on HTTPS. The demo has only loopback addresses to offer.
const mediaUrl = z
  .string()
  .check(z.maxLength(2000), z.regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1)[:/])/));
const message = z.union([
  z.object({ type: z.literal('text'), text: z.string().check(z.minLength(1), z.maxLength(5000)) }),
  z.object({
    type: z.enum(['image', 'video']),
    originalContentUrl: mediaUrl,
    previewImageUrl: mediaUrl,
  }),
  z.object({ type: z.literal('audio'), originalContentUrl: mediaUrl, duration: z.int() }),
]);
const pushRequest = z.object({
  to: z.string().check(z.minLength(1)),
  messages: z.array(message).check(z.minLength(1), z.maxLength(5)),
});

export const lineMessagingStandIn: StandIn = {
  name: NAME,
  title: 'LINE messages',
  realKey: 'LINE_CHANNEL_ACCESS_TOKEN',
  env: (url) => ({ LINE_CHANNEL_ACCESS_TOKEN: TOKEN, LINE_MESSAGING_URL: url }),

  service(app, db) {
    app.addHook('onRequest', async ({ headers }, reply) =>
      headers.authorization === `Bearer ${TOKEN}`
        ? undefined
        : reply.status(401).send({ message: 'Authentication failed' }),
    );
    app.get('/v2/bot/info', () => ({ basicId: '@sandbox', displayName: 'Krapao sandbox' }));
    app.post('/v2/bot/message/push', async ({ headers, body }, reply) => {
      const push = pushRequest.safeParse(body);
      const retryKey = z.guid().safeParse(headers['x-line-retry-key'] ?? randomUUID());
      if (!push.success || !retryKey.success) {
        return reply.status(400).send({ message: 'The request body has 1 error(s)' });
      }
      if (await readRecord(db, NAME, retryKey.data)) {
        return reply.status(409).send({ message: 'The retry key is already accepted' });
      }
      const texts = push.data.messages.map((sent) =>
        sent.type === 'text' ? sent.text : sent.originalContentUrl,
      );
      await writeRecord(db, NAME, retryKey.data, { to: push.data.to, text: texts.join('\n') });
      // Delivered, but the sender is told otherwise and so repeats it.
      if ((await faultOf(db, NAME)) === 'repeating') {
        return reply.status(500).send({ message: 'Internal server error' });
      }
      return { sentMessages: push.data.messages.map(() => ({ id: randomUUID() })) };
    });
  },

  controls(app, db) {
    app.get<{ Querystring: { to?: string } }>('/api/line', ({ query }) =>
      readInbox(db, NAME, query.to),
    );
  },

  panel: (db) => inboxPanel(db, NAME),
};
