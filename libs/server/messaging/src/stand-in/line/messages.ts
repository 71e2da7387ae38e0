import { randomUUID } from 'node:crypto';
import type { Db, Queryable } from '@krapao/db';
import { addRecords, countRecords, faultOf, readRecord, writeRecord } from '@krapao/http/stand-in';
import { bangkokMonth, startOfBangkokMonth } from '@krapao/thai';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import {
  LineRefusal,
  multicastRequest,
  pushRequest,
  replyRequest,
  requireValid,
  type ShownMessage,
} from './limits';

export const LINE = 'line-messaging';
export const REPLY_TOKENS = 'line-reply-token';
export const PICTURES = 'line-picture';
export const QUOTA = 'line-quota';
const RETRY_KEYS = 'line-retry-key';

export interface ReplyToken {
  to: string;
  until: number;
}

export interface Sent {
  to: string;
  text: string;
  messages: ShownMessage[];
  /** A reply is free of the quota. */
  by: 'push' | 'reply';
}

function textOf(message: ShownMessage): string {
  if (message.type === 'text') return message.text;
  return message.type === 'flex' ? message.altText : message.originalContentUrl;
}

const sentTo = (to: string, messages: ShownMessage[], by: Sent['by']): Sent => ({
  to,
  text: messages.map(textOf).join('\n'),
  messages,
  by,
});

export async function limitOf(db: Queryable): Promise<number | null> {
  return (await readRecord<{ limit: number | null }>(db, QUOTA, 'month'))?.limit ?? null;
}

export const usageOf = (db: Queryable): Promise<number> =>
  countRecords(db, LINE, { by: 'push' }, startOfBangkokMonth(bangkokMonth(db.now())));

async function deliver(
  db: Db,
  { headers }: FastifyRequest,
  to: string[],
  messages: ShownMessage[],
): Promise<void> {
  const retryKey = requireValid(z.guid(), headers['x-line-retry-key'] ?? randomUUID());
  const limit = await limitOf(db);
  await db.transaction(async (tx) => {
    if (await readRecord(tx, RETRY_KEYS, retryKey))
      throw new LineRefusal(409, 'The retry key is already accepted');
    if (limit !== null && (await usageOf(tx)) + to.length > limit)
      throw new LineRefusal(429, 'You have reached your monthly limit.');
    await writeRecord(tx, RETRY_KEYS, retryKey, {});
    const copies = to.map((one) => [`${retryKey} ${one}`, sentTo(one, messages, 'push')] as const);
    await addRecords(tx, LINE, Object.fromEntries(copies));
  });
  // Delivered, but the sender is told otherwise and so repeats it.
  if ((await faultOf(db, LINE)) === 'repeating')
    throw new LineRefusal(500, 'Internal server error');
}

const receiptOf = (messages: ShownMessage[]): object => ({
  sentMessages: messages.map(() => ({ id: randomUUID() })),
});

export function serveMessages(app: FastifyInstance, db: Db): void {
  app.post('/v2/bot/message/push', async (request) => {
    const { to, messages } = requireValid(pushRequest, request.body);
    await deliver(db, request, [to], messages);
    return receiptOf(messages);
  });

  app.post('/v2/bot/message/multicast', async (request) => {
    const { to, messages } = requireValid(multicastRequest, request.body);
    await deliver(db, request, to, messages);
    return {};
  });

  app.post('/v2/bot/message/reply', async ({ headers, body }) => {
    if (headers['x-line-retry-key']) throw new LineRefusal(400, 'The retry key is not supported');
    const { replyToken, messages } = requireValid(replyRequest, body);
    const token = await readRecord<ReplyToken>(db, REPLY_TOKENS, replyToken);
    if (!token || token.until < db.now().getTime() || (await readRecord(db, LINE, replyToken)))
      throw new LineRefusal(400, 'Invalid reply token');
    await writeRecord(db, LINE, replyToken, sentTo(token.to, messages, 'reply'));
    return receiptOf(messages);
  });

  app.get<{ Params: { id: string } }>('/v2/bot/message/:id/content', async ({ params }, reply) => {
    const picture = await readRecord<{ type: string; base64: string }>(db, PICTURES, params.id);
    if (!picture) throw new LineRefusal(404, 'Not found');
    return reply.type(picture.type).send(Buffer.from(picture.base64, 'base64'));
  });

  app.get('/v2/bot/message/quota', async () => {
    const value = await limitOf(db);
    return value === null ? { type: 'none' } : { type: 'limited', value };
  });
  app.get('/v2/bot/message/quota/consumption', async () => ({ totalUsage: await usageOf(db) }));
}
