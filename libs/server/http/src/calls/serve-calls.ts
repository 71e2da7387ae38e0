import type { Keys } from '@krapao/keys';
import {
  type Call,
  checkPayloadLimits,
  commonErrors,
  HEADERS,
  Refusal,
  type Reply,
  urlPathOf,
} from '@krapao/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Caller } from '../caller';
import type { RouteContext } from '../module';
import { isInMaintenance } from '../restore-hold';
import { type Admit, whenCallerLeaves } from './admission';
import { headerOf, identityOf, requireOwnIds, tokenOf } from './authenticate';
import type { Handler } from './handler';
import { answerOnce, earlierReply, requestIdOf } from './kept-replies';
import { gvkeyCheckerOf, openPayload, readGvkey } from './open-envelope';
import { withOrigin } from './origin';
import { parseInput } from './parse-input';
import { countAgainstLimit, rateLimitOf } from './rate-limit';

interface CallContext extends RouteContext {
  appKey: string;
  keys: Keys;
  admit: Admit;
}

/** Every call passes the same checks, in this order, before its handler sees it. */
export function serveCalls(
  app: FastifyInstance,
  handlers: readonly Handler[],
  { db, authenticate, appKey, keys, admit }: CallContext,
): void {
  const checker = gvkeyCheckerOf(appKey);

  async function payloadOf(call: Call, { body, headers }: FastifyRequest): Promise<unknown> {
    const { payload } = (body ?? {}) as { payload?: unknown };
    if (call.acceptsBareInput && payload === undefined) {
      checkPayloadLimits(body);
      return body;
    }
    const callKey = await readGvkey(headerOf(headers, HEADERS.gvkey), await checker, db.now());
    return openPayload(payload, appKey, callKey);
  }

  async function callerOf(call: Call, { headers }: FastifyRequest): Promise<Caller | null> {
    if (!call.knowsMember)
      return authenticate(headers, call.access, call.roles, call.whileConfined);
    return authenticate(headers, 'member').catch((error: unknown) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
  }

  async function inTurn(
    handler: Handler,
    request: FastifyRequest,
    signal: AbortSignal,
  ): Promise<Reply> {
    const { call, contendsFor } = handler;
    const payload = await payloadOf(call, request);
    const input = contendsFor && call.input.safeParse(payload).data;
    const rows = input ? contendsFor(input) : [];
    const arrival = { call, rows, signal, token: tokenOf(request.headers) };
    return admit(arrival, () => answer(handler, request, payload));
  }

  async function answer(
    { call, run }: Handler,
    request: FastifyRequest,
    payload: unknown,
  ): Promise<Reply> {
    const requestId = requestIdOf(keys, call, request.headers, payload);
    // Before the session is checked, since the first request may have ended it.
    const earlier = requestId && (await earlierReply(db, keys, requestId));
    if (earlier) return earlier;

    const exempt = call.access === 'staff' || call.duringMaintenance;
    if (!exempt && (await isInMaintenance(db))) {
      throw commonErrors.refusal('maintenance');
    }
    const caller = await callerOf(call, request);
    if (caller) await countAgainstLimit(db, identityOf(caller), rateLimitOf(call));
    const input = parseInput(call.input, payload);
    requireOwnIds(caller, payload);

    const key = headerOf(request.headers, HEADERS.idempotencyKey);
    const origin = {
      address: request.ip,
      userAgent: (headerOf(request.headers, 'user-agent') ?? '').slice(0, 300),
      lineUserId: caller && caller.kind !== 'staff' ? caller.lineUserId : null,
    };
    const reply = async (): Promise<Reply> =>
      replyOf(call, await withOrigin(origin, () => run({ db, input, caller }, { key, keys })));
    return requestId ? answerOnce(db, keys, requestId, reply) : reply();
  }

  for (const handler of handlers) {
    const { path, errors } = handler.call;
    app.post(urlPathOf(path), (request, reply) =>
      inTurn(handler, request, whenCallerLeaves(reply)).catch((error: unknown) => {
        if (error instanceof Refusal && error.scope !== 'common' && !errors.includes(error.code)) {
          request.log.error(`${path} refused with ${error.code}, which it does not declare`);
        }
        throw error;
      }),
    );
  }
}

function replyOf(call: Call, data: unknown): Reply {
  const repeated = call.topLevelFields?.map((name) => [
    name,
    (data as Record<string, unknown>)[name],
  ]);
  const message = call.successMessage ?? 'success';
  return { status_code: '200', message, data, ...Object.fromEntries(repeated ?? []) };
}
