import { readEnv, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { aiErrors } from '../../../contract';
import { pollMs, sendJson } from '../send';

export interface Gemini {
  url: string;
  headers: Record<string, string>;
  /** How often to ask after a video. */
  pollMs: number;
  post(path: string, body: object, signal: AbortSignal): Promise<Response>;
}

export function connectGemini(env: Env): Gemini | undefined {
  const {
    GEMINI_API_KEY: key,
    GEMINI_URL: url,
    GEMINI_POLL_MS,
  } = readEnv(env, {
    GEMINI_API_KEY: z.optional(z.string()),
    GEMINI_URL: z._default(z.url(), 'https://generativelanguage.googleapis.com'),
    GEMINI_POLL_MS: pollMs(5000),
  });
  if (!key) return undefined;
  const headers = { 'x-goog-api-key': key };
  return {
    url,
    headers,
    pollMs: GEMINI_POLL_MS,
    post: (path, body, signal) => sendJson(`${url}/v1beta/${path}`, headers, body, signal),
  };
}

/** An address in a reply is only a claim, and neither our key nor a member's file goes elsewhere. */
export function requireOwnAddress({ url }: Gemini, address: string | null | undefined): string {
  if (!address || !URL.canParse(address) || new URL(address).origin !== new URL(url).origin)
    throw aiErrors.refusal('provider_failed');
  return address;
}
