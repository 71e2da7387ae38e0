import { apiOrigin } from '../api-options';
import { lapseSession, sessionToken } from '../state/session';

/** Gets an event stream under the session, without the loading overlay. */
export async function openStream(path: string, signal: AbortSignal): Promise<Response> {
  const token = sessionToken();
  const response = await fetch(apiOrigin() + path, {
    headers: { authorization: `Bearer ${token}` },
    signal,
  });
  if (response.status === 401 && token === sessionToken()) lapseSession();
  return response;
}
