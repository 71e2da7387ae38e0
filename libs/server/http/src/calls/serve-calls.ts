import type { Keys } from '@krapao/keys';
import {
  type AskedReads,
  type Call,
  checkPayloadLimits,
  commonErrors,
  HEADERS,
  Refusal,
  type Reply,
  requestReads,
  urlPathOf,
} from '@krapao/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Caller } from '../caller';
import type { RouteContext } from '../module';
import { isInMaintenance } from '../restore-hold';
import { type Admit, whenCallerLeaves } from './admission';
import { headerOf, identityOf, requireOwnIds, tokenOf } from './authenticate';
import { handle, type Handler } from './handler';
import { answerOnce, earlierReply, requestIdOf } from './kept-replies';
import { gvkeyCheckerOf, openPayload, readGvkey } from './open-envelope';
import { withOrigin } from './origin';
import { parseInput } from './parse-input';
import { countAgainstLimit, rateLimitOf } from './rate-limit';
import { readAnswerer } from './read-together';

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
  const answerReads = readAnswerer(handlers, db, keys);
  const together = handle(requestReads, async ({ caller, input }) => ({
    answers: await answerReads(caller, input.reads),
  }));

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
    return admit(arrival, async () => {
      const reply = await answer(handler, request, payload);
      return call.opensSession ? withFirstReads(reply, call, payload) : reply;
    });
  }

  /**
   * After the reply has been kept, so that a repeat gets the same session and fresh answers. A repeat
   * has passed no check, so the reads pass their own. If they are refused, the login still stands.
   */
  async function withFirstReads(reply: Reply, call: Call, payload: unknown): Promise<Reply> {
    const { reads = [] } = parseInput(call.input, payload) as { reads?: AskedReads };
    if (reads.length === 0) return reply;
    const { token } = reply.data as { token: string };
    try {
      if (await isInMaintenance(db)) return reply;
      const caller = await authenticate({ authorization: `Bearer ${token}` }, 'member', [], true);
      await countAgainstLimit(db, identityOf(caller), rateLimitOf(requestReads), reads.length);
      return { ...reply, data: { token, answers: await answerReads(caller, reads) } };
    } catch (error) {
      if (error instanceof Refusal) return reply;
      throw error;
    }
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
    const uses = 1 + readsIn(call, payload);
    if (caller) await countAgainstLimit(db, identityOf(caller), rateLimitOf(call), uses);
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

  for (const handler of [...handlers, together]) {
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

/** Each counts against the caller's limit, as it would alone. */
function readsIn(call: Call, payload: unknown): number {
  if (call !== requestReads) return 0;
  return requestReads.input.safeParse(payload).data?.reads.length ?? 0;
}

function replyOf(call: Call, data: unknown): Reply {
  const repeated = call.topLevelFields?.map((name) => [
    name,
    (data as Record<string, unknown>)[name],
  ]);
  const message = call.successMessage ?? 'success';
  return { status_code: '200', message, data, ...Object.fromEntries(repeated ?? []) };
}
