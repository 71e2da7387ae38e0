import { Refusal, type RefusalDetails } from './errors';

export const GVKEY_LIFETIME_SECONDS = 60;

export const HEADERS = {
  gvkey: 'gvkey',
  idToken: 'x-line-id-token',
  idempotencyKey: 'idempotency-key',
  /** On a read that the page repeats by itself, which must not keep a staff session alive. */
  refresh: 'x-refresh',
} as const;

export interface Reply<Data = unknown> {
  status_code: string;
  message: string;
  data: Data;
  code?: string;
  scope?: string;
  details?: RefusalDetails;
}

export function isReply(body: unknown): body is Reply {
  return typeof (body as Partial<Reply> | null)?.status_code === 'string';
}

export function replyOfRefusal({ status, message, code, scope, details }: Refusal): Reply<null> {
  return { status_code: String(status), message, data: null, code, scope, details };
}

export function refusalOfReply(reply: Reply): Refusal {
  return new Refusal({
    status: Number(reply.status_code),
    code: reply.code ?? 'server_error',
    scope: reply.scope ?? 'common',
    message: reply.message,
    details: reply.details,
  });
}

/** A browser would try to follow a real 301, so that one travels as 200. */
export function httpStatusOf(refusal: Refusal): number {
  return refusal.status === 301 ? 200 : refusal.status;
}
