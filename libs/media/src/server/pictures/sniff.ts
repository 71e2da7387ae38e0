import { mediaErrors } from '../../contract';

export type SourceFormat = 'jpeg' | 'png' | 'webp' | 'heic' | 'avif';

export const HEAD_BYTES = 32;

/** By the first bytes alone, so that no other format ever reaches a decoder. */
export function requireFormat(head: Buffer): SourceFormat {
  const text = head.toString('latin1', 0, HEAD_BYTES);
  if (text.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (text.startsWith('\x89PNG\r\n')) return 'png';
  if (/^RIFF.{4}WEBP/s.test(text)) return 'webp';
  if (/^.{4}ftyp(mif1.*)?avi[fs]/s.test(text)) return 'avif';
  if (/^.{4}ftyp(mif1.*)?hei[cx]/s.test(text)) return 'heic';
  throw mediaErrors.refusal('not_a_picture');
}
