import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { ProviderError } from './gateway';

const TIMEOUT_MS = 10_000;

/** Both as PEM. */
export interface ClientCertificate {
  cert: string;
  key: string;
}

interface Outgoing {
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string;
  certificate?: ClientCertificate;
}

interface Incoming {
  status: number;
  text: string;
}

async function exchange(url: string, { certificate, ...outgoing }: Outgoing): Promise<Incoming> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  if (!certificate) {
    const response = await fetch(url, { ...outgoing, redirect: 'error', signal });
    return { status: response.status, text: await response.text() };
  }
  // Node's `fetch` cannot present a certificate.
  const { method, headers, body } = outgoing;
  const { cert, key } = certificate;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method, headers, cert, key, signal }, resolve).on('error', reject).end(body);
  });
  return { status: response.statusCode ?? 0, text: await text(response) };
}

export async function fetchText(url: string, outgoing: Outgoing): Promise<Incoming> {
  try {
    return await exchange(url, outgoing);
  } catch (cause) {
    throw new ProviderError('The provider did not answer.', { cause });
  }
}

export async function fetchJson(url: string, outgoing: Outgoing): Promise<unknown> {
  const answer = await fetchText(url, outgoing);
  try {
    return JSON.parse(answer.text);
  } catch {
    throw new ProviderError(`The provider’s answer was not JSON (HTTP ${answer.status}).`);
  }
}
