import { readEnv, verdictOf, type Env } from '@krapao/http';
import type { Refusal } from '@krapao/protocol';
import * as z from 'zod/mini';
import { aiErrors, type ToolOptions } from '../../contract';
import { STABILITY_CODES } from './codes';
import { poll } from './poll';
import { contentOf, pollMs, send, type Content } from './send';

const ANSWERS_LATER = ['upscale/creative', 'edit/replace-background-and-relight'];

export const STABILITY_VARIABLES = {
  STABILITY_API_KEY: z.optional(z.string()),
  STABILITY_URL: z._default(z.url(), 'https://api.stability.ai'),
  STABILITY_POLL_MS: pollMs(10_000),
};

export type Stability = (
  endpoint: string,
  parts: Record<string, ToolOptions[string] | Blob>,
  signal: AbortSignal,
) => Promise<Content>;

async function explain(response: Response): Promise<Refusal | undefined> {
  const { name } = (await response.json()) as { name?: string };
  if (name === 'invalid_language') return aiErrors.refusal('english_only');
  return verdictOf(STABILITY_CODES, name) === 'refused' ? aiErrors.refusal('refused') : undefined;
}

/** Stability's v2beta, which makes one picture a call. */
export function connectStability(env: Env): Stability | undefined {
  const settings = readEnv(env, STABILITY_VARIABLES);
  if (!settings.STABILITY_API_KEY) return undefined;
  const url = `${settings.STABILITY_URL}/v2beta`;
  const authorization = `Bearer ${settings.STABILITY_API_KEY}`;

  async function awaitResult(started: Response, signal: AbortSignal): Promise<Response> {
    const { id } = (await started.json()) as { id: string };
    const request = { method: 'GET', headers: { authorization, accept: '*/*' }, signal };
    async function ask(): Promise<Response | undefined> {
      const reply = await send(`${url}/results/${encodeURIComponent(id)}`, request, explain);
      if (reply.status !== 202) return reply;
      await reply.body?.cancel();
      return undefined;
    }
    return poll(ask, settings.STABILITY_POLL_MS, signal);
  }

  return async (endpoint, parts, signal) => {
    const body = new FormData();
    for (const [name, part] of Object.entries(parts))
      body.set(name, part instanceof Blob ? part : String(part));
    const isLater = ANSWERS_LATER.includes(endpoint);
    const headers = { authorization, accept: isLater ? 'application/json' : 'image/*' };
    const first = await send(`${url}/stable-image/${endpoint}`, { headers, body, signal }, explain);
    const reply = isLater ? await awaitResult(first, signal) : first;
    // Moderation arrives as a 200 with a blurred picture.
    const verdict = verdictOf(STABILITY_CODES, reply.headers.get('finish-reason') ?? 'SUCCESS');
    if (verdict !== 'done') {
      await reply.body?.cancel();
      throw aiErrors.refusal(verdict === 'refused' ? 'refused' : 'provider_failed');
    }
    return contentOf(reply);
  };
}
