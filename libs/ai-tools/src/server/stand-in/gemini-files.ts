import { randomUUID } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import type { Db } from '@krapao/db';
import { readRecord, writeRecord } from '@krapao/http/stand-in';
import type { FastifyInstance } from 'fastify';
import { refuse } from './play';

const KIND = 'gemini-file';
const CHUNK_BYTES = 8 * 2 ** 20;
const TYPES = /^(application\/pdf|audio\/(mp3|mpeg|m4a)|video\/(mp4|mov|webm))$/;

/** What is remembered of an upload. Its content is not kept. */
export interface Upload {
  mimeType: string;
  bytes: number;
  received: number;
  tokens: number;
  state: 'UPLOADING' | 'PROCESSING' | 'ACTIVE' | 'DELETED';
}

/** An estimate, from the text that a PDF's pages show: four characters make a token. */
function textTokensIn(pdf: Buffer): number {
  let characters = 0;
  for (const [, raw = ''] of pdf.toString('latin1').matchAll(/\bstream\r?\n(.*?)endstream/gs)) {
    let content = raw;
    try {
      content = inflateSync(Buffer.from(raw, 'latin1'), { maxOutputLength: 2 ** 26 }).toString(
        'latin1',
      );
    } catch {
      // It was not compressed.
    }
    for (const [, hex = '', plain = ''] of content.matchAll(
      /(?:<([\da-f]+)>|\(([^()]*)\))\s*Tj/gi,
    )) {
      characters += hex.length / 2 + plain.length;
    }
  }
  return Math.ceil(characters / 4);
}

export async function activeUpload(
  db: Db,
  uri: string,
  mimeType: string,
): Promise<Upload | undefined> {
  const upload = await readRecord<Upload>(db, KIND, uri.split('/').at(-1) ?? '');
  return upload?.state === 'ACTIVE' && upload.mimeType === mimeType ? upload : undefined;
}

export function serveFilesApi(app: FastifyInstance, db: Db): void {
  const at = (host: string, path: string): string => `http://${host}${app.prefix}/${path}`;
  const describe = (host: string, id: string, { state, mimeType }: Upload): object => ({
    name: `files/${id}`,
    uri: at(host, `v1beta/files/${id}`),
    state,
    mimeType,
  });
  const parsing = { parseAs: 'buffer', bodyLimit: CHUNK_BYTES } as const;
  app.addContentTypeParser('application/octet-stream', parsing, (_request, body, done) =>
    done(null, body),
  );

  app.post('/upload/v1beta/files', async ({ headers, host }, reply) => {
    const mimeType = String(headers['x-goog-upload-header-content-type']);
    const bytes = Number(headers['x-goog-upload-header-content-length']);
    const starts =
      headers['x-goog-upload-protocol'] === 'resumable' &&
      headers['x-goog-upload-command'] === 'start';
    if (!starts || !(bytes > 0) || !TYPES.test(mimeType))
      return refuse(reply, 400, 'Invalid upload.');
    const id = randomUUID();
    await writeRecord(db, KIND, id, {
      mimeType,
      bytes,
      received: 0,
      tokens: 0,
      state: 'UPLOADING',
    });
    return reply.header('x-goog-upload-url', at(host, `session/${id}`)).send();
  });

  app.post<{ Params: { id: string }; Body: Buffer }>(
    '/session/:id',
    { bodyLimit: CHUNK_BYTES },
    async ({ params: { id }, headers, body, host }, reply) => {
      const upload = await readRecord<Upload>(db, KIND, id);
      if (upload?.received !== Number(headers['x-goog-upload-offset']))
        return refuse(reply, 400, 'Wrong offset.');
      const isLast = headers['x-goog-upload-command'] === 'upload, finalize';
      upload.received += body.length;
      if (isLast ? upload.received !== upload.bytes : body.length !== CHUNK_BYTES)
        return refuse(reply, 400, 'Wrong length.');
      upload.tokens +=
        upload.mimeType === 'application/pdf' ? textTokensIn(body) : Math.ceil(body.length / 500);
      if (isLast) upload.state = upload.mimeType.startsWith('video/') ? 'PROCESSING' : 'ACTIVE';
      await writeRecord(db, KIND, id, upload);
      return isLast ? { file: describe(host, id, upload) } : reply.send();
    },
  );

  app.delete<{ Params: { id: string } }>('/v1beta/files/:id', async ({ params: { id } }, reply) => {
    const upload = await readRecord<Upload>(db, KIND, id);
    // Google does not say whether a file was never there or is someone else's.
    if (!upload || upload.state === 'DELETED') return refuse(reply, 403, 'No access to the file.');
    await writeRecord(db, KIND, id, { ...upload, state: 'DELETED' });
    return {};
  });

  app.get<{ Params: { id: string } }>(
    '/v1beta/files/:id',
    async ({ params: { id }, host }, reply) => {
      const upload = await readRecord<Upload>(db, KIND, id);
      if (!upload || ['UPLOADING', 'DELETED'].includes(upload.state))
        return refuse(reply, 404, 'No such file.');
      upload.state = 'ACTIVE';
      await writeRecord(db, KIND, id, upload);
      return describe(host, id, upload);
    },
  );
}
