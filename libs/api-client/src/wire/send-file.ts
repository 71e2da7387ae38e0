import { HEADERS, isReply, refusalOfReply } from '@krapao/protocol';
import { apiOrigin } from '../api-options';
import { lapseSession, sessionToken } from '../state/session';
import { NoAnswerError } from './request';

export interface Sending {
  /** The same for every attempt at one file, so that it is stored once. */
  key?: string;
  /** In place of the session's token. */
  pass?: string;
  timeoutMs: number;
  signal?: AbortSignal;
  onProgress?(percent: number): void;
}

/** Posts a file as a plain body. By XMLHttpRequest, since `fetch` cannot tell a phone's progress. */
export function sendFile<Data>(path: string, content: Blob, sending: Sending): Promise<Data> {
  const { key, timeoutMs, signal, onProgress } = sending;
  const token = sending.pass ?? sessionToken();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open('POST', apiOrigin() + path);
    xhr.responseType = 'json';
    xhr.timeout = timeoutMs;
    if (token) xhr.setRequestHeader('authorization', `Bearer ${token}`);
    if (key) xhr.setRequestHeader(HEADERS.idempotencyKey, key);
    xhr.setRequestHeader('content-type', 'application/octet-stream');
    xhr.upload.onprogress = ({ loaded, total }) =>
      onProgress?.(Math.floor((100 * loaded) / total) || 0);
    xhr.onloadend = () => {
      const reply: unknown = xhr.response;
      if (xhr.status === 401 && token === sessionToken()) lapseSession();
      if (!isReply(reply)) reject(new NoAnswerError('No answer to an upload'));
      else if (reply.status_code === '200') resolve(reply.data as Data);
      else reject(refusalOfReply(reply));
    };
    signal?.addEventListener('abort', () => xhr.abort());
    xhr.send(content);
  });
}
