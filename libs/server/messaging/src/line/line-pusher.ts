import {
  codes,
  probe,
  readEnv,
  verdictOf,
  type CodeTable,
  type Env,
  type OutsideService,
} from '@krapao/http';
import { PermanentFailure } from '@krapao/jobs';
import * as z from 'zod/mini';
import type { LinePush } from './send-line-message';

const TIMEOUT_MS = 15_000;
/** The HTTP status of a push. 409 says that its retry key was accepted before. */
const STATUSES: CodeTable = {
  done: codes('200 409'),
  refused: codes('400 401 403 404 413 415'),
  pending: [],
  unknown: codes('429 500'),
};

const VARIABLES = {
  LINE_CHANNEL_ACCESS_TOKEN: z.optional(z.string()),
  LINE_MESSAGING_URL: z._default(z.url(), 'https://api.line.me'),
};

/** LINE's Messaging API. Under one retry key, a push is delivered once however often it is sent. */
export function linePusher(env: Env): (push: LinePush, retryKey: string) => Promise<void> {
  const { LINE_CHANNEL_ACCESS_TOKEN: token, LINE_MESSAGING_URL: baseUrl } = readEnv(env, VARIABLES);

  return async (push, retryKey) => {
    if (!token) throw new PermanentFailure('LINE_CHANNEL_ACCESS_TOKEN is not set.');
    const response = await fetch(`${baseUrl}/v2/bot/message/push`, {
      method: 'POST',
      redirect: 'error',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        'x-line-retry-key': retryKey,
      },
      body: JSON.stringify(push),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const failure = `LINE answered ${response.status}: ${(await response.text()).slice(0, 300)}`;
    const verdict = verdictOf(STATUSES, response.status);
    if (verdict === 'done') return;
    throw verdict === 'refused' ? new PermanentFailure(failure) : new Error(failure);
  };
}

export const lineMessagingService: OutsideService = {
  name: 'line-messages',
  variable: 'LINE_CHANNEL_ACCESS_TOKEN',
  without: 'members get no LINE messages',
  connect(env) {
    const { LINE_CHANNEL_ACCESS_TOKEN: token, LINE_MESSAGING_URL: url } = readEnv(env, VARIABLES);
    if (!token) return undefined;
    return async () => {
      const headers = { authorization: `Bearer ${token}` };
      const { basicId } = await probe<{ basicId: string }>(`${url}/v2/bot/info`, headers);
      return `Messages come from ${basicId}.`;
    };
  },
};
