import { MAX_PHOTO_BYTES, mediaErrors, PHOTO_LIMITS, type Purpose } from '../../contract';
import { withSpooled, type Source, type Spooled } from '../spool';
import { HEAD_BYTES, requireFormat, type SourceFormat } from './sniff';

export function requirePhotoSize(bytes: number): void {
  if (bytes > MAX_PHOTO_BYTES) throw mediaErrors.refusal('file_too_large', PHOTO_LIMITS);
}

export function withSpooledPicture<T>(
  source: Source,
  { privacy }: Purpose,
  work: (spooled: Spooled, format: SourceFormat) => Promise<T>,
): Promise<T> {
  return withSpooled(
    source,
    {
      size: requirePhotoSize,
      headBytes: HEAD_BYTES,
      head: requireFormat,
      secret: privacy === 'encrypted',
    },
    work,
  );
}
