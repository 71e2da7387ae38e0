import type { Metadata } from 'sharp';
import { PHOTO_LIMITS } from '../../contract';

export const MAX_PIXELS = PHOTO_LIMITS.maxMegapixels * 1e6;
/** For a picture that cannot be decoded a strip at a time. */
const WHOLE_BYTES = 150e6;
const SMALL_BYTES = 20e6;
const SMALL_PIXELS = 20e6;

/** libheif holds a tile twice, as it was coded and as RGBA. */
export const MAX_HEIC_TILE_PIXELS = 13e6;

/** What the decoder keeps of each pixel until the end. A camera's JPEG costs nothing. */
function heldBytes({
  format,
  isProgressive,
  channels,
  depth,
  chromaSubsampling,
}: Metadata): number {
  if (format === 'webp') return 4;
  // An AVIF is held as it was coded, and again as RGB.
  if (format === 'heif') return 2 * channels * (depth === 'ushort' ? 2 : 1);
  if (!isProgressive) return 0;
  if (format === 'png') return channels * (depth === 'ushort' ? 2 : 1);
  return chromaSubsampling === '4:2:0' ? 3 : 2 * channels;
}

export const maxPixelsOf = (picture: Metadata): number =>
  Math.min(MAX_PIXELS, WHOLE_BYTES / heldBytes(picture));

/** Whether it needs too much memory to be decoded beside another. A JPEG shrinks as it loads. */
export function isLarge(picture: Metadata): boolean {
  const pixels = picture.width * picture.height;
  return (
    pixels * heldBytes(picture) > SMALL_BYTES || (picture.format === 'png' && pixels > SMALL_PIXELS)
  );
}
