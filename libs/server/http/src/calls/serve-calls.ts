import type { Keys } from '@krapao/keys';
import {
  checkPayloadLimits,
  commonErrors,
  HEADERS,
  Refusal,
  urlPathOf,
  type Call,
  type Reply,
} from '@krapao/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isInMaintenance } from '../restore-hold';
import type { RouteContext } from '../module';
import { headerOf, identityOf, requireOwnIds } from './authenticate';
import type { Handler } from './handler';
import { answerOnce, earlierReply, requestIdOf } from './kept-replies';
import { openPayload, readGvkey } from './open-envelope';
import { withOrigin } from './origin';
import { parseInput } from './parse-input';
import { countAgainstLimit, rateLimitOf } from './rate-limit';

/** Every call passes the same checks, in this order, before its handler sees it. */
export function serveCalls(
  app: FastifyInstance,
  handlers: readonly Handler[],
  { db, authenticate, appKey, keys }: RouteContext & { appKey: string; keys: Keys },
): void {
  async function payloadOf(call: Call, { body, headers }: FastifyRequest): Promise<unknown> {
    const { payload } = (body ?? {}) as { payload?: unknown };
    if (call.acceptsBareInput && payload === undefined) {
      checkPayloadLimits(body);
      return body;
    }
    const callKey = await readGvkey(headerOf(headers, HEADERS.gvkey), appKey, db.now());
    return openPayload(payload, appKey, callKey);
  }

  async function answer({ call, run }: Handler, request: FastifyRequest): Promise<Reply> {
    const payload = await payloadOf(call, request);
    const requestId = requestIdOf(keys, call, request.headers, payload);
    // Before the session is checked, since the first request may have ended it.
    const earlier = requestId && (await earlierReply(db, keys, requestId));
    if (earlier) return earlier;

    const exempt = call.access === 'staff' || call.duringMaintenance;
    if (!exempt && (await isInMaintenance(db))) {
      throw commonErrors.refusal('maintenance');
    }
    const caller = await authenticate(request.headers, call.access, call.roles);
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
    app.post(urlPathOf(path), (request) =>
      answer(handler, request).catch((error: unknown) => {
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
