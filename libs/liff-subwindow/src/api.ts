import type { SubWindowBody, SubWindowCall, SubWindowReplies } from '@krapao/protocol';
import type { SubWindowHost } from './host';
import { SubWindowError } from './sub-window-error';

export const serverError = (status?: number): SubWindowError =>
  new SubWindowError('SERVER_ERROR', 'Some error happened in the server', status);

/** The body of a success. Anything else is thrown. */
export function bodyOf<Body>({ status, body }: { status: number; body: unknown }): Body {
  if (status >= 400 && status < 500) {
    const { errorDetail = `HTTP ${status}` } = (body ?? {}) as { errorDetail?: string };
    throw new SubWindowError('INVALID_ARGUMENT', errorDetail, status);
  }
  if (status !== 200 || typeof body !== 'object' || body === null) throw serverError(status);
  return body as Body;
}

export async function callApi<Name extends SubWindowCall>(
  { transport }: SubWindowHost,
  name: Name,
  body: SubWindowBody<Name>,
): Promise<SubWindowReplies[Name]> {
  const required = ['msit', 'mstVerifier', 'mst', 'status'];
  if (Object.entries(body).some(([field, value]) => required.includes(field) && !value)) {
    throw new SubWindowError('INVALID_ARGUMENT', 'no proper argument');
  }
  return bodyOf(await transport(name, body).catch(() => Promise.reject(serverError())));
}
