import {
  commonErrors,
  httpStatusOf,
  PAYLOAD_LIMITS,
  Refusal,
  replyOfRefusal,
} from '@krapao/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

/** What to answer for any error. One that is our own fault is logged. */
export function refusalOf(error: unknown, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) {
    // The member hears that a provider failed, and the operator why.
    if (error.cause) request.log.warn({ err: error.cause }, error.code);
    return error;
  }
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) {
    const maxBytes = request.routeOptions.bodyLimit ?? PAYLOAD_LIMITS.bytes;
    return commonErrors.refusal('payload_too_large', { maxMb: Math.round(maxBytes / 2 ** 20) });
  }
  if (statusCode < 500)
    return commonErrors.refusal('invalid_input', { field: 'request', problem: message });
  request.log.error({ err: error }, 'request failed');
  return commonErrors.refusal('server_error');
}

/** Whatever goes wrong, the reply is an envelope, and tells nothing of our insides. */
export function answerFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error, request);
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds) void reply.header('retry-after', retryAfterSeconds);
  void reply.status(httpStatusOf(refusal)).send(replyOfRefusal(refusal));
}
