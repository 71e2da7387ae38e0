import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Env } from '@krapao/http';
import * as z from 'zod/mini';

export const WEBHOOK_PATH = '/api/v1/line/webhook';

const id = z.string().check(z.regex(/^[\w.-]{1,100}$/));

const lineEvent = z.object({
  type: z.enum(['follow', 'unfollow', 'message', 'postback', 'unsend']),
  webhookEventId: id,
  /** On `standby` another channel has the chat, and we must send nothing. */
  mode: z.optional(z.string()),
  timestamp: z.int().check(z.minimum(0), z.maximum(Date.UTC(9999, 0))),
  source: z.object({ type: z.string(), userId: z.optional(id) }),
  replyToken: z.optional(z.string()),
  message: z.optional(
    z.object({
      id,
      type: z.string(),
      text: z.optional(z.string()),
      contentProvider: z.optional(z.object({ type: z.string() })),
    }),
  ),
  postback: z.optional(z.object({ data: z.string() })),
  unsend: z.optional(z.object({ messageId: id })),
});
export type LineEvent = z.output<typeof lineEvent>;

export const signatureOf = (secret: string, body: Buffer | string): string =>
  createHmac('sha256', secret).update(body).digest('base64');

function isSigned(secret: string, body: Buffer, signature: unknown): boolean {
  const given = Buffer.from(typeof signature === 'string' ? signature : '');
  const expected = Buffer.from(signatureOf(secret, body));
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** The events of a webhook's raw body, without those of types that we do not know. */
export function readWebhook(
  { LINE_CHANNEL_SECRET: secret }: Env,
  body: Buffer,
  signature: unknown,
): LineEvent[] | 'unsigned' | 'malformed' {
  if (!secret || !isSigned(secret, body, signature)) return 'unsigned';
  try {
    const { events } = z.object({ events: z.array(z.unknown()) }).parse(JSON.parse(String(body)));
    return events.flatMap((event) => lineEvent.safeParse(event).data ?? []);
  } catch {
    return 'malformed';
  }
}
