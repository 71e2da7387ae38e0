import { readEnv, verdictOf, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { aiErrors, type ToolOptions } from '../../contract';
import { PREDICTION_STATUSES } from './codes';
import { hasEnded, poll } from './poll';
import { contentOf, pollMs, send, sendJson, type Content } from './send';

const DELIVERY_HOST = /^https:\/\/([\w-]+\.)*replicate\.delivery\//;

export const REPLICATE_VARIABLES = {
  REPLICATE_API_TOKEN: z.optional(z.string()),
  REPLICATE_URL: z._default(z.url(), 'https://api.replicate.com'),
  REPLICATE_POLL_MS: pollMs(1000),
};

interface Prediction {
  id: string;
  status: string;
  output?: string[] | null;
  error?: string | null;
}

export interface Replicate {
  /** An official model runs by its name, and any other by a version. Unsafe pictures are left out. */
  predict(
    model: { name: string; version?: string },
    input: ToolOptions,
    signal: AbortSignal,
  ): Promise<string[]>;
  /** An output is deleted after an hour. */
  download(output: string, signal: AbortSignal): Promise<Content>;
}

export function connectReplicate(env: Env): Replicate | undefined {
  const settings = readEnv(env, REPLICATE_VARIABLES);
  if (!settings.REPLICATE_API_TOKEN) return undefined;
  const url = settings.REPLICATE_URL;
  const headers = { authorization: `Bearer ${settings.REPLICATE_API_TOKEN}` };

  return {
    async predict({ name, version }, input, signal) {
      const path = version ? 'predictions' : `models/${name}/predictions`;
      const waiting = { ...headers, prefer: 'wait' };
      const created = await sendJson(`${url}/v1/${path}`, waiting, { version, input }, signal);
      const first = (await created.json()) as Prediction;
      async function ask(): Promise<Prediction | undefined> {
        const at = `${url}/v1/predictions/${encodeURIComponent(first.id)}`;
        const reply = await send(at, { method: 'GET', headers, signal });
        const latest = (await reply.json()) as Prediction;
        return hasEnded(PREDICTION_STATUSES, latest.status) ? latest : undefined;
      }
      const isOver = ['done', 'refused'].includes(verdictOf(PREDICTION_STATUSES, first.status));
      const { status, output, error } = isOver
        ? first
        : await poll(ask, settings.REPLICATE_POLL_MS, signal);
      if (verdictOf(PREDICTION_STATUSES, status) === 'done') return output ?? [];
      throw aiErrors.refusal(/NSFW/i.test(error ?? '') ? 'refused' : 'provider_failed');
    },
    async download(output, signal) {
      if (!DELIVERY_HOST.test(output) && !output.startsWith(`${url}/`))
        throw aiErrors.refusal('provider_failed');
      return contentOf(await send(output, { method: 'GET', signal }));
    },
  };
}
