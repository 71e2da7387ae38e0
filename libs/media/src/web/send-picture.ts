import { endSession, NoAnswerError, secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { HEADERS, isReply, refusalOfReply } from '@krapao/protocol';
import type { Picture, Purpose } from '../contract';

// The server's two minutes for receiving, and one more for its work.
const TIMEOUT_MS = 180_000;

interface Sending {
  url: string;
  /** The same for every attempt at one picture, so that it is stored once. */
  key: string;
  /** In place of a session. */
  pass?: string;
  signal: AbortSignal;
  onProgress(percent: number): void;
}

/** By XMLHttpRequest, since `fetch` cannot tell a phone's upload progress. */
export function sendPicture(
  { uploadedBy }: Purpose,
  content: Blob,
  { url, key, pass, signal, onProgress }: Sending,
): Promise<Picture> {
  const tokenKey = uploadedBy === 'member' ? STORAGE_KEYS.sessionToken : STORAGE_KEYS.staffToken;
  const token = pass ?? secureStorage.getItem(tokenKey);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open('POST', url);
    xhr.responseType = 'json';
    xhr.timeout = TIMEOUT_MS;
    xhr.setRequestHeader('authorization', `Bearer ${token}`);
    xhr.setRequestHeader('content-type', 'application/octet-stream');
    xhr.setRequestHeader(HEADERS.idempotencyKey, key);
    xhr.upload.onprogress = ({ loaded, total }) =>
      onProgress(Math.floor((100 * loaded) / total) || 0);
    xhr.onloadend = () => {
      const reply: unknown = xhr.response;
      if (xhr.status === 401 && token === secureStorage.getItem(tokenKey)) endSession();
      if (!isReply(reply)) reject(new NoAnswerError('No answer to an upload'));
      else if (reply.status_code === '200') resolve(reply.data as Picture);
      else reject(refusalOfReply(reply));
    };
    signal.addEventListener('abort', () => xhr.abort());
    xhr.send(content);
  });
}
