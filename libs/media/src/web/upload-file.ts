import { sendFile, sendResumably, type Sending } from '@krapao/api-client';
import { Refusal } from '@krapao/protocol';
import {
  DOCUMENT_LIMITS,
  mediaErrors,
  PHOTO_LIMITS,
  resumablePath,
  uploadPath,
  type DocumentPurpose,
  type Purpose,
} from '../contract';
import { shrink } from './shrink';

// The server's ten minutes for receiving, and one more for its work.
const TIMEOUT_MS = 660_000;

/** Whether the same file may yet succeed. */
export const mayPass = (error: unknown): boolean =>
  !(error instanceof Refusal) || error.status >= 500 || error.status === 429;

/** A smaller file is sent again sooner than a cut upload is found. */
const RESUMABLE_FROM_BYTES = 2 * 2 ** 20;

type Untimed = Omit<Sending, 'timeoutMs'>;

/** By key, the uploads that arrived whole and have yet to be answered. */
const arrived = new Map<string, string>();

async function sendLarge<Stored>(
  purpose: string,
  content: Blob,
  { onProgress, ...sending }: Untimed,
): Promise<Stored> {
  const { key = '' } = sending;

  const path =
    arrived.get(key) ??
    (await sendResumably(resumablePath(purpose), content, { ...sending, onProgress }));
  arrived.delete(key);
  return sendFile<Stored>(path, new Blob(), { ...sending, timeoutMs: TIMEOUT_MS }).catch(
    (error: unknown) => {
      if (mayPass(error)) arrived.set(key, path);
      throw error;
    },
  );
}

/** Checks, shrinks and sends one file. The same `key` gives the same stored file. */
export async function uploadFile<Stored>(
  purpose: Purpose | DocumentPurpose,
  file: Blob,
  sending: Untimed,
): Promise<Stored> {
  const { maxMb } = 'kind' in purpose ? DOCUMENT_LIMITS[purpose.kind] : PHOTO_LIMITS;
  if (file.size > maxMb * 2 ** 20) throw mediaErrors.refusal('file_too_large', { maxMb });
  const content = 'kind' in purpose ? file : await shrink(file, purpose);
  if (content.size >= RESUMABLE_FROM_BYTES) return sendLarge(purpose.name, content, sending);
  return sendFile<Stored>(uploadPath(purpose.name), content, { ...sending, timeoutMs: TIMEOUT_MS });
}
