import {
  commonErrors,
  HEADERS,
  isReply,
  Refusal,
  refusalOfReply,
  urlPathOf,
  type Call,
  type CallInput,
  type CallOutput,
} from '@krapao/protocol';
import ky from 'ky';
import { apiOptions } from '../api-options';
import { refreshAfter } from '../hooks/refresh';
import { whileInFlight } from '../state/in-flight';
import { endSession, sessionToken } from '../state/session';
import { randomKey } from './cipher';
import { readJson, TIMEOUT_MS } from './read-json';
import { seal } from './seal';
import { learnServerTime, serverNow } from './server-clock';

const RETRY_DELAYS_MS = [400, 1200];

/** No envelope came back, so the request may or may not have been carried out. */
export class NoAnswerError extends Error {
  override readonly name = 'NoAnswerError';
}

export interface RequestOptions {
  /** For a call that moves value. Keep it with the draft, so that it outlasts a reload. */
  idempotencyKey?: string;
  /** Keeps a poll from showing the loading overlay. */
  background?: boolean;
  /** An attempt went unanswered, and another follows. */
  onRetry?(): void;
  /**
   * What the call makes stale is read again in the background. `skip` leaves
   * `refreshAfter` to a caller that sends many in a row.
   */
  refresh?: 'skip';
}

export function isUncertain(error: unknown): boolean {
  return error instanceof NoAnswerError || commonErrors.is(error, 'server_error');
}

/** Gives the call's data, or throws a `Refusal` or a `NoAnswerError`. */
export async function request<C extends Call>(
  call: C,
  input: CallInput<C>,
  options: RequestOptions = {},
): Promise<CallOutput<C>> {
  const key = call.movesValue && (options.idempotencyKey ?? randomKey());

  async function attempts(): Promise<CallOutput<C>> {
    const delays = call.readOnly || call.movesValue ? [...RETRY_DELAYS_MS] : [];
    let mended = false;
    for (;;) {
      try {
        return (await send(call, input, key)) as CallOutput<C>;
      } catch (error) {
        if (!mended && mendsItself(call, error)) {
          mended = true;
          continue;
        }
        if (error instanceof Refusal) apiOptions.onRefusal(error);
        const delay = isUncertain(error) ? delays.shift() : undefined;
        if (delay === undefined) throw error;
        options.onRetry?.();
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
  }
  const output = await (options.background ? attempts() : whileInFlight(attempts));
  if (!call.readOnly && options.refresh !== 'skip') void refreshAfter(call);
  return output;
}

/** The reply has just set our clock right, or dropped a dead session that the call can do without. */
function mendsItself(call: Call, error: unknown): boolean {
  if (commonErrors.is(error, 'gvkey_expired')) return true;
  return call.access === 'line-or-member' && commonErrors.is(error, 'session_expired');
}

async function send(
  call: Call,
  input: unknown,
  idempotencyKey: string | undefined,
): Promise<unknown> {
  const token = call.access === 'public' || call.access === 'line' ? null : sessionToken();
  const idToken = !token && call.access.startsWith('line') ? apiOptions.idToken() : null;
  // A screen starts all its reads at once, and sealing them in one task would hold up a tap.
  if (call.readOnly && typeof globalThis.scheduler?.yield === 'function') await scheduler.yield();
  const { gvkey, payload } = seal(input, apiOptions.appKey, serverNow());

  let reply: unknown;
  try {
    const response = await ky.post((apiOptions.baseUrl || location.origin) + urlPathOf(call.path), {
      json: { payload },
      headers: {
        [HEADERS.gvkey]: gvkey,
        [HEADERS.idempotencyKey]: idempotencyKey,
        [HEADERS.idToken]: idToken ?? undefined,
        authorization: token ? `Bearer ${token}` : undefined,
      },
      timeout: TIMEOUT_MS,
      // Each attempt needs a new gvkey, so the retries are ours.
      retry: 0,
      throwHttpErrors: false,
    });
    learnServerTime(response);
    // A late 401 for an older session must not end the present one.
    if (response.status === 401 && token && token === sessionToken()) endSession();
    reply = await readJson(response);
  } catch (cause) {
    throw new NoAnswerError(`No answer to ${call.path}`, { cause });
  }
  if (!isReply(reply)) throw new NoAnswerError(`No envelope in the answer to ${call.path}`);
  if (reply.status_code !== '200') throw refusalOfReply(reply);
  return reply.data;
}
