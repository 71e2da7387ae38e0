import { readEnv, type Env } from '@krapao/http';
import * as z from 'zod/mini';

const TIMEOUT_MS = 10_000;

const accepted = z.object({ phone_number_list: z.array(z.unknown()).check(z.minLength(1)) });

/** ThaiBulkSMS. It is called while the member waits, and rejects unless the message was accepted. */
export function smsSender(env: Env): (to: string, text: string) => Promise<void> {
  const config = readEnv(env, {
    SMS_API_KEY: z.optional(z.string()),
    SMS_API_SECRET: z._default(z.string(), ''),
    SMS_SENDER: z._default(z.string(), 'Krapao'),
    SMS_URL: z._default(z.url(), 'https://api-v2.thaibulksms.com'),
  });
  const credentials = Buffer.from(`${config.SMS_API_KEY}:${config.SMS_API_SECRET}`).toString(
    'base64',
  );

  return async (to, text) => {
    if (!config.SMS_API_KEY) throw new Error('SMS_API_KEY is not set.');
    const response = await fetch(`${config.SMS_URL}/sms`, {
      method: 'POST',
      headers: { authorization: `Basic ${credentials}`, accept: 'application/json' },
      body: new URLSearchParams({
        msisdn: to,
        message: text,
        sender: config.SMS_SENDER,
        force: 'corporate',
      }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body: unknown = await response.json().catch(() => null);
    // A number that it cannot reach also gets a 2xx, with the number in another list.
    if (!response.ok || !accepted.safeParse(body).success) {
      throw new Error(`ThaiBulkSMS did not accept the message (HTTP ${response.status}).`);
    }
  };
}
