import {
  type Call,
  type CallInput,
  type CallOutput,
  commonErrors,
  HEADERS,
  isReply,
  Refusal,
  refusalOfReply,
  urlPathOf,
} from '@krapao/protocol';
import SHA256 from 'crypto-js/sha256';
import ky from 'ky';
import { apiOptions, apiOrigin } from '../api-options';
import { refreshAfter } from '../hooks/refresh';
import { whileChanging, whileInFlight } from '../state/in-flight';
import { lapseSession, sessionToken } from '../state/session';
import { randomKey } from './cipher';
import { readJson, TIMEOUT_MS } from './read-json';
import { seal } from './seal';
import { learnServerTime, serverNow } from './server-clock';

const RETRY_DELAYS_MS = [400, 1200];
const BUSY_RETRIES = 2;

/** No envelope came back, so the request may or may not have been carried out. */
export class NoAnswerError extends Error {
  override readonly name = 'NoAnswerError';
}

export interface RequestOptions {
  /** For a call that moves value. Keep it with the draft, so that it outlasts a reload. */
  idempotencyKey?: string;
  /** Keeps a poll from showing the loading overlay. */
  background?: boolean;
  /** It reads again what is on screen, and is no sign that anybody is there. */
  isRefresh?: boolean;
  /** An attempt went unanswered, and another follows. */
  onRetry?(): void;
  /**
   * What the call makes stale is read again in the background. `skip` leaves
   * `refreshAfter` to a caller that sends many in a row.
   */
  refresh?: 'skip';
}

export function isUncertain(error: unknown): boolean {
  return error instanceof NoAnswerError || commonErrors.is(error, 'server_error', 'still_working');
}

/** The changes under way, by their content. The second tap of a double tap joins the first. */
const running = new Map<string, Promise<unknown>>();

/** The last change, until it is answered. Asked for again, it keeps its key and so happens once. */
let unanswered: { content: string; key: string } | undefined;

/** Gives the call's data, or throws a `Refusal` or a `NoAnswerError`. */
export function request<C extends Call>(
  call: C,
  input: CallInput<C>,
  options: RequestOptions = {},
): Promise<CallOutput<C>> {
  const sent = call.readOnly ? read(call, input, options) : change(call, input, options);
  return sent as Promise<CallOutput<C>>;
}

function read(call: Call, input: unknown, options: RequestOptions): Promise<unknown> {
  const work = (): Promise<unknown> => attempts(call, input, undefined, options);
  return options.background ? work() : whileInFlight(work);
}

function change(call: Call, input: unknown, options: RequestOptions): Promise<unknown> {
  // Hashed, since an input may hold a PIN.
  const content = String(SHA256(JSON.stringify([call.path, input, options.idempotencyKey])));
  const key =
    options.idempotencyKey ?? (unanswered?.content === content ? unanswered.key : randomKey());

  async function work(): Promise<unknown> {
    try {
      const output = await attempts(call, input, key, options);
      if (!options.background) unanswered = undefined;
      if (options.refresh !== 'skip') void refreshAfter(call);
      return output;
    } catch (error) {
      // `busy` is said at the door, so it does not tell what became of an earlier attempt.
      const keepsKey = isUncertain(error) || commonErrors.is(error, 'busy');
      if (!options.background) unanswered = keepsKey ? { content, key } : undefined;
      throw error;
    } finally {
      running.delete(content);
    }
  }
  if (options.background) return work();
  const sent = running.get(content) ?? whileChanging(work);
  running.set(content, sent);
  return sent;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function attempts(
  call: Call,
  input: unknown,
  key: string | undefined,
  { onRetry, isRefresh }: RequestOptions,
): Promise<unknown> {
  const delays = [...RETRY_DELAYS_MS];
  let mended = false;
  let busyRetries = 0;
  for (;;) {
    try {
      return await send(call, input, {
        [HEADERS.idempotencyKey]: key,
        [HEADERS.refresh]: isRefresh ? '1' : undefined,
      });
    } catch (error) {
      if (!mended && mendsItself(call, error)) {
        mended = true;
        continue;
      }
      const seconds = commonErrors.is(error, 'busy') && Number(error.details.retryAfterSeconds);
      if (seconds && busyRetries++ < BUSY_RETRIES) {
        // At random, so that those who were turned away together do not come back together.
        await sleep(1000 * seconds * busyRetries * (1 + Math.random()));
        continue;
      }
      if (error instanceof Refusal) apiOptions.onRefusal(error);
      // Only a payment is sure to leave nothing behind when the server fails halfway.
      const mayRepeat =
        call.readOnly || call.movesValue ? isUncertain(error) : error instanceof NoAnswerError;
      const delay = mayRepeat ? delays.shift() : undefined;
      if (delay === undefined) throw error;
      onRetry?.();
      await sleep(delay);
    }
  }
}

/** The reply has just set our clock right, or dropped a dead session that the call can do without. */
function mendsItself(call: Call, error: unknown): boolean {
  if (commonErrors.is(error, 'gvkey_expired')) return true;
  return call.access === 'line-or-member' && commonErrors.is(error, 'session_expired');
}

async function send(
  call: Call,
  input: unknown,
  headers: Record<string, string | undefined>,
): Promise<unknown> {
  const isOpen = (call.access === 'public' && !call.knowsMember) || call.access === 'line';
  const token = isOpen ? null : sessionToken();
  const idToken = !token && call.access.startsWith('line') ? apiOptions.idToken() : null;
  // A screen starts all its reads at once, and sealing them in one task would hold up a tap.
  if (call.readOnly && typeof globalThis.scheduler?.yield === 'function') await scheduler.yield();
  const { gvkey, payload } = seal(input, apiOptions.appKey, serverNow());

  let reply: unknown;
  try {
    const response = await ky.post(apiOrigin() + urlPathOf(call.path), {
      json: { payload },
      headers: {
        ...headers,
        [HEADERS.gvkey]: gvkey,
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
    if (response.status === 401 && token && token === sessionToken()) lapseSession();
    reply = await readJson(response);
  } catch (cause) {
    throw new NoAnswerError(`No answer to ${call.path}`, { cause });
  }
  if (!isReply(reply)) throw new NoAnswerError(`No envelope in the answer to ${call.path}`);
  if (reply.status_code !== '200') throw refusalOfReply(reply);
  return reply.data;
}
