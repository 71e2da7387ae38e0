import { randomUUID } from 'node:crypto';
import type { Db } from '@krapao/db';
import { parseInput } from '@krapao/http';
import { faultOf, writeRecord } from '@krapao/http/stand-in';
import { commonErrors } from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { signatureOf, WEBHOOK_PATH } from '../../line/webhook';
import { readInbox } from '../inbox';
import { renderChat, renderChatPage, SAID } from './chat-page';
import script from './chat-script.js?raw';
import { menuOf } from './menus';
import { LINE, PICTURES, QUOTA, REPLY_TOKENS } from './messages';

export const CHANNEL_SECRET = 'sandbox-messaging-secret';
const MOST_PICTURE_BYTES = 10_000_000;

const account = z.object({ userId: z.string().check(z.regex(/^[\w.-]{1,100}$/)) });
const saying = z.extend(account, {
  text: z.string().check(z.minLength(1), z.maxLength(5000), z.regex(/^[^\0\p{Cs}]*$/u)),
  inGroup: z.optional(z.boolean()),
});
const doing = z.extend(account, {
  type: z.enum(['follow', 'unfollow', 'postback']),
  data: z.optional(z.string().check(z.maxLength(300))),
});
const plan = z.object({ limit: z.nullable(z.int().check(z.minimum(0))) });

/** What a person does in LINE: each becomes a signed webhook to this very server. */
export function serveControls(app: FastifyInstance, db: Db): void {
  async function sendWebhook(userId: string, event: object, inGroup = false): Promise<object> {
    const timestamp = db.now().getTime();
    const replyToken = randomUUID();
    const to = inGroup ? `group-of-${userId}` : userId;
    await writeRecord(db, REPLY_TOKENS, replyToken, { to, until: timestamp + MINUTE_MS });
    const source = inGroup ? { type: 'group', groupId: to, userId } : { type: 'user', userId };
    const webhookEventId = randomUUID();
    const isRepeating = (await faultOf(db, LINE)) === 'repeating';
    let status = 0;
    for (const isRedelivery of isRepeating ? [false, true] : [false]) {
      const common = {
        mode: 'active',
        timestamp,
        source,
        webhookEventId,
        replyToken,
        deliveryContext: { isRedelivery },
      };
      const payload = JSON.stringify({
        destination: 'Usandbox',
        events: [{ ...common, ...event }],
      });
      const headers = {
        'content-type': 'application/json',
        'x-line-signature': signatureOf(CHANNEL_SECRET, payload),
      };
      status = (await app.inject({ method: 'POST', url: WEBHOOK_PATH, headers, payload }))
        .statusCode;
    }
    return { status };
  }

  app.get<{ Querystring: { to?: string } }>('/api/line', ({ query }) =>
    readInbox(db, LINE, query.to),
  );
  app.get(
    '/api/line-menu',
    async ({ query }) => (await menuOf(db, parseInput(account, query).userId)) ?? null,
  );

  app.post('/api/line-say', async ({ body }) => {
    const { userId, text, inGroup } = parseInput(saying, body);
    const id = randomUUID();
    if (!inGroup) await writeRecord(db, SAID, id, { userId, text });
    return sendWebhook(userId, { type: 'message', message: { id, type: 'text', text } }, inGroup);
  });

  app.post('/api/line-event', ({ body }) => {
    const { userId, type, data = '' } = parseInput(doing, body);
    return sendWebhook(userId, type === 'postback' ? { type, postback: { data } } : { type });
  });

  app.addContentTypeParser(/^image\//, { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
  app.post(
    '/api/line-picture',
    { bodyLimit: MOST_PICTURE_BYTES },
    async ({ query, headers, body }) => {
      const { userId } = parseInput(account, query);
      if (!Buffer.isBuffer(body))
        throw commonErrors.refusal('invalid_input', {
          field: 'body',
          problem: 'must be a picture',
        });
      const id = randomUUID();
      await writeRecord(db, PICTURES, id, {
        type: headers['content-type'],
        base64: body.toString('base64'),
      });
      await writeRecord(db, SAID, id, { userId, text: '(a picture)' });
      return sendWebhook(userId, {
        type: 'message',
        message: { id, type: 'image', contentProvider: { type: 'line' } },
      });
    },
  );

  app.post('/api/line-quota', async ({ body }) => {
    await writeRecord(db, QUOTA, 'month', parseInput(plan, body));
    return {};
  });

  app.get('/chat.js', (_request, reply) => reply.type('text/javascript').send(script));
  app.get('/chat', async ({ query }, reply) => {
    const page = await renderChatPage(
      db,
      parseInput(account, { userId: 'demo-verified', ...(query as object) }).userId,
    );
    return reply.type('text/html; charset=utf-8').send(page.markup);
  });
  app.get('/chat/log', async ({ query }, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .send((await renderChat(db, parseInput(account, query).userId)).markup),
  );
}
