import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { AwsClient } from 'aws4fetch';
import type { ByteRange, FileStore } from './file-store';
import { storageUnavailable } from './unavailable';

const TIMEOUT_MS = 300_000;

export function s3Store(
  bucketUrl: string,
  access: { region: string; accessKeyId: string; secretAccessKey: string },
): FileStore {
  const client = new AwsClient({ ...access, service: 's3', retries: 2 });

  async function send(
    method: string,
    name: string,
    content?: Buffer | Blob,
    range?: ByteRange,
  ): Promise<Response> {
    try {
      const response = await client.fetch(`${bucketUrl}/${name}`, {
        method,
        body: content as BodyInit | undefined,
        headers: range && { range: `bytes=${range.start}-${range.end}` },
        // Or fetch would keep a copy of the whole body, to send it again.
        redirect: 'error',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (method !== 'GET' || !response.ok) await response.body?.cancel();
      if (response.ok || (method === 'DELETE' && response.status === 404)) return response;
      throw new Error(`S3 answered ${method} with ${response.status}.`);
    } catch (cause) {
      return storageUnavailable(cause);
    }
  }

  return {
    put: async (name, content) => void (await send('PUT', name, content)),
    get: async (name, range) =>
      Readable.fromWeb((await send('GET', name, undefined, range)).body as ReadableStream),
    remove: async (name) => void (await send('DELETE', name)),
  };
}
