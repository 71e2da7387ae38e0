import { sendFile, type Sending } from '@krapao/api-client';
import {
  DOCUMENT_LIMITS,
  mediaErrors,
  PHOTO_LIMITS,
  uploadPath,
  type DocumentPurpose,
  type Purpose,
} from '../contract';
import { shrink } from './shrink';

// The server's ten minutes for receiving, and one more for its work.
const TIMEOUT_MS = 660_000;

/** A smaller file is sent again sooner than a cut upload is found. */
const RESUMABLE_FROM_BYTES = 2 * 2 ** 20;

/** Checks, shrinks and sends one file. The same `key` gives the same stored file. */
export async function uploadFile<Stored>(
  purpose: Purpose | DocumentPurpose,
  file: Blob,
  sending: Omit<Sending, 'timeoutMs'>,
): Promise<Stored> {
  const { maxMb } = 'kind' in purpose ? DOCUMENT_LIMITS[purpose.kind] : PHOTO_LIMITS;
  if (file.size > maxMb * 2 ** 20) throw mediaErrors.refusal('file_too_large', { maxMb });
  const content = 'kind' in purpose ? file : await shrink(file, purpose);
  const timed = { ...sending, timeoutMs: TIMEOUT_MS };
  if (content.size < RESUMABLE_FROM_BYTES)
    return sendFile(uploadPath(purpose.name), content, timed);
  return (await import('./send-large')).sendLarge(purpose.name, content, timed);
}
