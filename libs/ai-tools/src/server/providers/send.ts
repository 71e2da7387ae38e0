import { EventSourceParserStream } from 'eventsource-parser/stream';
import { aiErrors } from '../../contract';

/** Sends once. A provider may bill a request whose answer was lost, so nothing is retried. */
export async function send(url: string, request: RequestInit): Promise<Response> {
  const response = await fetch(url, { method: 'POST', redirect: 'error', ...request });
  if (response.ok) return response;
  await response.body?.cancel();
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

/** The data of each server-sent event. */
export async function* eventsOf({ body }: Response): AsyncGenerator<string> {
  if (!body) return;
  const events = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { data } of events) yield data;
}
