import { MAX_PHOTO_BYTES, mediaErrors, PHOTO_LIMITS } from '../../contract';
import { withSpooled, type Source } from '../spool';
import { HEAD_BYTES, requireFormat, type SourceFormat } from './sniff';

export function requirePhotoSize(bytes: number): void {
  if (bytes > MAX_PHOTO_BYTES) throw mediaErrors.refusal('file_too_large', PHOTO_LIMITS);
}

export function withSpooledPicture<T>(
  source: Source,
  work: (path: string, format: SourceFormat) => Promise<T>,
): Promise<T> {
  return withSpooled(
    source,
    { size: requirePhotoSize, headBytes: HEAD_BYTES, head: requireFormat },
    work,
  );
}
