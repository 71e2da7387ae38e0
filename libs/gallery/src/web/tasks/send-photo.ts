import { request } from '@krapao/api-client';
import { MAX_PHOTO_BYTES, mediaErrors, PHOTO_LIMITS, type Picture } from '@krapao/media/contract';
import { mayPass, uploadFile } from '@krapao/media/web';
import { Refusal } from '@krapao/protocol';
import { FILE_NAME_MAX_LENGTH, GALLERY_PHOTO, keepPhoto } from '../../contract';

const RETRY_SECONDS = [0.5, 2];

export async function fingerprintOf(file: File): Promise<string> {
  // Before it is read into memory.
  if (file.size > MAX_PHOTO_BYTES) throw mediaErrors.refusal('file_too_large', PHOTO_LIMITS);
  const content = await file.arrayBuffer().catch(() => {
    throw mediaErrors.refusal('picture_damaged');
  });
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', new Uint8Array(content)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The fault is this file's alone, so the others can go on. */
export const isBadFile = (error: unknown): boolean =>
  (['file_too_large', 'too_many_pixels', 'not_a_picture', 'picture_damaged'] as const).some(
    (code) => mediaErrors.is(error, code),
  );

/** Both steps are safe to repeat, since the fingerprint is the upload's key too. */
export async function sendPhoto(fingerprint: string, file: File): Promise<void> {
  const delays = [...RETRY_SECONDS];
  const about = {
    // Half an emoji is no text.
    fileName: file.name.slice(0, FILE_NAME_MAX_LENGTH).replace(/\p{Surrogate}/gu, ''),
    modifiedAt: file.lastModified,
  };
  for (;;) {
    try {
      const { id } = await uploadFile<Picture>(GALLERY_PHOTO, file, { key: fingerprint });
      await request(
        keepPhoto,
        { fileId: id, fingerprint, ...about },
        { background: true, refresh: 'skip' },
      );
      return;
    } catch (error) {
      const asked = error instanceof Refusal && Number(error.details?.retryAfterSeconds);
      const seconds = mayPass(error) && (asked || delays.shift());
      if (!seconds) throw error;
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
}
