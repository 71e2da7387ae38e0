import { buffer } from 'node:stream/consumers';

import type { Db } from '@krapao/db';
import { verdictOf } from '@krapao/http';
import { DOCUMENT_TYPES, type DocumentFormat } from '@krapao/media/contract';
import { filesView, type Library, type StoredFile } from '@krapao/media/server';
import { Refusal } from '@krapao/protocol';
import { addMs, HOUR_MS } from '@krapao/thai';
import { eq, lt, notExists } from 'drizzle-orm';
import { aiErrors } from '../../../contract';
import { geminiFiles } from '../../schema';
import { send, sendJson } from '../send';
import { FILE_STATES } from '../codes';
import { hasEnded, poll } from '../poll';
import { requireOwnAddress, type Gemini } from './client';

// Google's granularity, and the most of a file that is ever in memory.
const CHUNK_BYTES = 8 * 2 ** 20;
// Google then deletes it by itself.
const KEPT_MS = 48 * HOUR_MS;
const USABLE_MS = 46 * HOUR_MS;
const DELETE_MS = 10_000;
const POLL_MS = 1000;

const RENAMED: Partial<Record<DocumentFormat, string>> = { m4a: 'audio/m4a', mov: 'video/mov' };

export interface FileData {
  fileUri: string;
  mimeType: string;
}

interface Remote {
  uri: string;
  state?: string;
}

/** A video's `uri` is that of its download, as in `files/abc:download?alt=media`. */
function addressOf({ url }: Gemini, { uri }: { uri: string }): string {
  const [id = ''] = (uri.split('?')[0]?.split('/').at(-1) ?? '').split(':');
  return `${url}/v1beta/files/${encodeURIComponent(id)}`;
}

async function upload(
  gemini: Gemini,
  library: Library,
  file: StoredFile,
  mimeType: string,
  signal: AbortSignal,
): Promise<Remote> {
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
  const session = requireOwnAddress(gemini, opened.headers.get('x-goog-upload-url'));
  for (let start = 0; start < file.bytes; start += CHUNK_BYTES) {
    const end = Math.min(start + CHUNK_BYTES, file.bytes);
    const sent = await send(session, {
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

  return (JSON.parse(reply) as { file: Remote }).file;
}

export async function untilActive(
  gemini: Gemini,
  file: Remote,
  signal: AbortSignal,
): Promise<void> {
  const isActive = (state?: string): boolean => verdictOf(FILE_STATES, state) === 'done';
  async function ask(): Promise<string | undefined> {
    const request = { method: 'GET', headers: gemini.headers, signal };
    const { state = '' } = (await (await send(addressOf(gemini, file), request)).json()) as Remote;
    return hasEnded(FILE_STATES, state) ? state : undefined;
  }
  if (isActive(file.state)) return;
  const state = await poll(ask, Math.min(POLL_MS, gemini.pollMs), signal, 0);
  if (!isActive(state)) throw aiErrors.refusal('provider_failed');
}

/** Gives whether Google no longer has it. */
async function deleteCopy(gemini: Gemini, copy: { uri: string }): Promise<boolean> {
  const request = {
    method: 'DELETE',
    headers: gemini.headers,
    signal: AbortSignal.timeout(DELETE_MS),
  };
  try {
    await (await send(addressOf(gemini, copy), request)).body?.cancel();
    return true;
  } catch (error) {
    return error instanceof Refusal && [403, 404].includes(Number(error.details.status));
  }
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
  const own = eq(geminiFiles.fileId, file.id);
  const [kept] = await db.select().from(geminiFiles).where(own);
  if (kept?.ready && kept.usableUntil > db.now() && kept.uri.startsWith(gemini.url))
    return { fileUri: kept.uri, mimeType };
  // Its row is about to be replaced, and nothing would then remember it.
  if (kept) await deleteCopy(gemini, kept);

  const remote = await upload(gemini, library, file, mimeType, signal);
  const { uri } = remote;
  // Noted before it is ready, so that a copy which never gets there is deleted too.
  const copy = { uri, ready: false, usableUntil: addMs(db.now(), USABLE_MS) };
  await db
    .insert(geminiFiles)
    .values({ fileId: file.id, ...copy })
    .onConflictDoUpdate({ target: geminiFiles.fileId, set: copy });
  await untilActive(gemini, remote, signal);
  await db.update(geminiFiles).set({ ready: true }).where(own);
  return { fileUri: uri, mimeType };
}

/** Deletes at Google each copy whose file the member has deleted. A failure waits for the next run. */
export async function deleteStaleCopies(db: Db, gemini: Gemini | undefined): Promise<void> {
  const expired = lt(geminiFiles.usableUntil, addMs(db.now(), USABLE_MS - KEPT_MS));
  await db.delete(geminiFiles).where(expired);
  if (!gemini) return;

  const ours = db
    .select({ id: filesView.id })
    .from(filesView)
    .where(eq(filesView.id, geminiFiles.fileId));
  for (const copy of await db.select().from(geminiFiles).where(notExists(ours))) {
    if (await deleteCopy(gemini, copy))
      await db.delete(geminiFiles).where(eq(geminiFiles.fileId, copy.fileId));
  }
}
