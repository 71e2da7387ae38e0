import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { DOCUMENT_TYPES, type DocumentFormat } from '@krapao/media/contract';
import type { Library, StoredFile } from '@krapao/media/server';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import { aiErrors } from '../../../contract';
import { geminiFiles } from '../../schema';
import { send, sendJson } from '../send';
import type { Gemini } from './client';

// Google's granularity, and the most of a file that is ever in memory.
const CHUNK_BYTES = 8 * 2 ** 20;
// Google keeps a file for 48 hours.
const USABLE_MS = 46 * HOUR_MS;
const POLL_MS = 1000;

const RENAMED: Partial<Record<DocumentFormat, string>> = { m4a: 'audio/m4a', mov: 'video/mov' };

export interface FileData {
  fileUri: string;
  mimeType: string;
}

interface Remote {
  name: string;
  uri: string;
  state: string;
}

async function upload(
  gemini: Gemini,
  library: Library,
  file: StoredFile,
  mimeType: string,
  signal: AbortSignal,
): Promise<string> {
  const opened = await sendJson(
    `${gemini.url}/upload/v1beta/files`,
    {
      ...gemini.headers,
      'x-goog-upload-protocol': 'resumable',
      'x-goog-upload-command': 'start',
      'x-goog-upload-header-content-length': String(file.bytes),
      'x-goog-upload-header-content-type': mimeType,
    },
    { file: {} },
    signal,
  );
  let reply = await opened.text();
  for (let start = 0; start < file.bytes; start += CHUNK_BYTES) {
    const end = Math.min(start + CHUNK_BYTES, file.bytes);
    const sent = await send(opened.headers.get('x-goog-upload-url') ?? '', {
      signal,
      body: (await buffer(await library.read(file, 'full', { start, end: end - 1 }))) as BodyInit,
      headers: {
        'content-type': 'application/octet-stream',
        'x-goog-upload-offset': String(start),
        'x-goog-upload-command': end === file.bytes ? 'upload, finalize' : 'upload',
      },
    });
    reply = await sent.text();
  }

  let remote = (JSON.parse(reply) as { file: Remote }).file;
  for (let waitMs = 0; remote.state === 'PROCESSING'; waitMs = POLL_MS) {
    await setTimeout(waitMs, undefined, { signal });
    const request = { method: 'GET', headers: gemini.headers, signal };
    remote = (await (await send(`${gemini.url}/v1beta/${remote.name}`, request)).json()) as Remote;
  }
  if (remote.state !== 'ACTIVE') throw aiErrors.refusal('provider_failed');
  return remote.uri;
}

/** Gemini's copy of a PDF, a recording or a video, sent now unless it still has one. */
export async function fileDataOf(
  gemini: Gemini,
  library: Library,
  file: StoredFile,
  { db, signal }: { db: Db; signal: AbortSignal },
): Promise<FileData> {
  const format = file.format as DocumentFormat;
  const mimeType = RENAMED[format] ?? DOCUMENT_TYPES[format];
  const [kept] = await db
    .select()
    .from(geminiFiles)
    .where(and(eq(geminiFiles.fileId, file.id), gt(geminiFiles.usableUntil, db.now())));
  if (kept?.uri.startsWith(gemini.url)) return { fileUri: kept.uri, mimeType };

  const copy = {
    uri: await upload(gemini, library, file, mimeType, signal),
    usableUntil: addMs(db.now(), USABLE_MS),
  };
  await db
    .insert(geminiFiles)
    .values({ fileId: file.id, ...copy })
    .onConflictDoUpdate({ target: geminiFiles.fileId, set: copy });
  return { fileUri: copy.uri, mimeType };
}
