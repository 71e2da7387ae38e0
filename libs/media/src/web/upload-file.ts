import { sendFile } from '@krapao/api-client';
import { Refusal } from '@krapao/protocol';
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

/** Whether the same file may yet succeed. */
export const mayPass = (error: unknown): boolean =>
  !(error instanceof Refusal) || error.status >= 500 || error.status === 429;

/** Checks, shrinks and sends one file. The same `key` gives the same stored file. */
export async function uploadFile<Stored>(
  purpose: Purpose | DocumentPurpose,
  file: Blob,
  sending: Omit<Parameters<typeof sendFile>[2], 'timeoutMs'>,
): Promise<Stored> {
  const { maxMb } = 'kind' in purpose ? DOCUMENT_LIMITS[purpose.kind] : PHOTO_LIMITS;
  if (file.size > maxMb * 2 ** 20) throw mediaErrors.refusal('file_too_large', { maxMb });
  const content = 'kind' in purpose ? file : await shrink(file, purpose);
  return sendFile<Stored>(uploadPath(purpose.name), content, { ...sending, timeoutMs: TIMEOUT_MS });
}
