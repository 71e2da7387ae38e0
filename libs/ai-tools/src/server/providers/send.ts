import type { Refusal } from '@krapao/protocol';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as z from 'zod/mini';
import { aiErrors } from '../../contract';

export type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A variable that says how often to ask after a provider's running work. */
export const pollMs = (usual: number): z.ZodMiniType<number> =>
  z._default(z.coerce.number().check(z.positive()), usual);

/**
 * Sends once. A provider may bill a request whose answer was lost, so nothing is retried.
 * `explain` reads an error's body, where that says more than its status.
 */
export async function send(
  url: string,
  request: RequestInit,
  explain?: (response: Response) => Promise<Refusal | undefined>,
): Promise<Response> {
  const response = await fetch(url, { method: 'POST', redirect: 'error', ...request });
  if (response.ok) return response;
  const cause = await (explain?.(response).catch(() => undefined) ?? response.body?.cancel());
  if (cause) throw cause;
  const { status } = response;
  throw aiErrors.refusal(status === 429 ? 'provider_busy' : 'provider_failed', { status });
}

export function sendJson(
  url: string,
  headers: Record<string, string>,
  body: object,
  signal: AbortSignal,
): Promise<Response> {
  return send(url, {
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });
}

/** It holds on to the response, because Node empties an unread body when that is collected. */
export async function* contentOf(response: Response): AsyncGenerator<Uint8Array> {
  yield* response.body ?? [];
}

/** The data of each server-sent event. */
export async function* eventsOf(response: Response): AsyncGenerator<string> {
  const { body } = response;
  if (!body) return;
  const events = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { data } of events) yield data;
}
