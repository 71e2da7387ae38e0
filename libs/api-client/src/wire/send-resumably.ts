import { isReply, refusalOfReply } from '@krapao/protocol';
import type { DetailedError } from 'tus-js-client';
import { apiOrigin } from '../api-options';
import { lapseSession, sessionToken } from '../state/session';
import { NoAnswerError } from './request';
import type { Sending } from './send-file';

// They start again whenever more has arrived, so only a long outage uses them up.
const RETRY_DELAYS_MS = [0, 1000, 3000, 5000, 10_000, 20_000];
/** A phone that changes network is often not told that its connection has died. */
const STALLED_MS = 45_000;
/** Small enough to arrive within the server's ten minutes, on a slow network. */
const REQUEST_BYTES = 8 * 2 ** 20;

const responseOf = (error: Error): DetailedError['originalResponse'] =>
  (error as Partial<DetailedError>).originalResponse ?? null;

/** No answer, a server's fault, or another request that got its bytes in first. */
function mayResume(error: Error): boolean {
  const response = responseOf(error);
  const status = response?.getStatus() ?? 0;
  return status === 0 || status >= 500 || (status === 409 && response?.getBody()[0] !== '{');
}

function failureOf(error: Error): Error {
  try {
    const reply: unknown = JSON.parse(responseOf(error)?.getBody() ?? '');
    if (isReply(reply)) return refusalOfReply(reply);
  } catch {
    // It was not one of our replies.
  }
  return new NoAnswerError('No answer to an upload');
}

const SAMPLE_BYTES = 65_536;

/** Knows a file that is chosen again, without reading all of it or keeping its name. */
async function fingerprintOf(path: string, content: Blob): Promise<string> {
  const facts = `${path} ${content.size} ${content instanceof File ? content.lastModified : ''}`;
  const sample = new Blob([facts, content.slice(0, SAMPLE_BYTES), content.slice(-SAMPLE_BYTES)]);
  const digest = await crypto.subtle.digest('SHA-256', new Uint8Array(await sample.arrayBuffer()));
  return new Uint32Array(digest).join('-');
}

/**
 * Sends a file by the tus protocol, going on from wherever an earlier attempt at it was
 * cut, even before a reload. Gives the path of the whole upload.
 */
export async function sendResumably(
  path: string,
  content: Blob,
  { pass, signal, onProgress }: Omit<Sending, 'timeoutMs'>,
): Promise<string> {
  const { Upload } = await import('tus-js-client');
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let token: string | null | undefined;
  let stop = (): void => undefined;

  return new Promise<string>((resolve, reject) => {
    signal?.throwIfAborted();
    function watch(): void {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => void upload.abort().then(() => upload.start()), STALLED_MS);
    }
    const upload = new Upload(content, {
      endpoint: apiOrigin() + path,
      chunkSize: REQUEST_BYTES,
      retryDelays: RETRY_DELAYS_MS,
      fingerprint: () => fingerprintOf(path, content),
      removeFingerprintOnSuccess: true,
      onBeforeRequest(request) {
        watch();
        token = pass ?? sessionToken();
        if (token) request.setHeader('authorization', `Bearer ${token}`);
      },
      onProgress(sent, total) {
        watch();
        onProgress?.(Math.floor((100 * sent) / total));
      },
      onShouldRetry: mayResume,
      onSuccess: () => resolve(`${path}/${upload.url?.split('/').at(-1)}`),
      onError(error) {
        if (responseOf(error)?.getStatus() === 401 && token === sessionToken()) lapseSession();
        reject(failureOf(error));
      },
    });
    stop = () => {
      void upload.abort();
      reject(new NoAnswerError('The upload was cancelled'));
    };
    signal?.addEventListener('abort', stop);
    upload.findPreviousUploads().then(([earlier]) => {
      if (earlier) upload.resumeFromPreviousUpload(earlier);
      if (!signal?.aborted) upload.start();
    }, reject);
  }).finally(() => {
    clearTimeout(watchdog);
    signal?.removeEventListener('abort', stop);
  });
}
