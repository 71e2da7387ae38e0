import { probe, readEnv, type Env, type OutsideService } from '@krapao/http';
import * as z from 'zod/mini';

const TIMEOUT_MS = 10_000;

const accepted = z.object({ phone_number_list: z.array(z.unknown()).check(z.minLength(1)) });
const credit = z.object({ remaining_credit: z.object({ corporate: z.coerce.number() }) });

interface Account {
  url: string;
  sender: string;
  headers: Record<string, string>;
}

function accountOf(env: Env): Account | undefined {
  if (!env.SMS_API_KEY) return undefined;
  const { SMS_API_KEY, SMS_API_SECRET, SMS_SENDER, SMS_URL } = readEnv(env, {
    SMS_API_KEY: z.string(),
    SMS_API_SECRET: z.string(),
    SMS_SENDER: z._default(z.string(), 'Krapao'),
    SMS_URL: z._default(z.url(), 'https://api-v2.thaibulksms.com'),
  });
  const credentials = Buffer.from(`${SMS_API_KEY}:${SMS_API_SECRET}`).toString('base64');
  const headers = { authorization: `Basic ${credentials}`, accept: 'application/json' };
  return { url: SMS_URL, sender: SMS_SENDER, headers };
}

/** ThaiBulkSMS. It is called while the member waits, and rejects unless the message was accepted. */
export function smsSender(env: Env): (to: string, text: string) => Promise<void> {
  const account = accountOf(env);

  return async (to, text) => {
    if (!account) throw new Error('SMS_API_KEY is not set.');
    const response = await fetch(`${account.url}/sms`, {
      method: 'POST',
      redirect: 'error',
      headers: account.headers,
      body: new URLSearchParams({
        msisdn: to,
        message: text,
        sender: account.sender,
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

export const smsService: OutsideService = {
  name: 'sms',
  variable: 'SMS_API_KEY',
  without: 'no OTP is sent, and nobody can register',
  connect(env) {
    const account = accountOf(env);
    if (!account) return undefined;
    return async () => {
      const answer = await probe(`${account.url}/credit`, account.headers);
      const left = credit.safeParse(answer).data?.remaining_credit.corporate;
      if (left === 0) throw new Error('The account has no corporate credit, which OTPs use.');
      return left ? `${left} credits are left.` : 'It accepted the key.';
    };
  },
};
