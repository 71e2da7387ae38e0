import { Refusal } from '@krapao/protocol';
import sharp, { type Sharp } from 'sharp';
import { mediaErrors, PHOTO_LIMITS, type Purpose, type Variant } from '../../contract';
import { decodeHeic } from './decode-heic';
import { readExif, type Exif } from './read-exif';
import type { SourceFormat } from './sniff';
import type { Source } from '../spool';
import { withSpooledPicture } from './spool';
import { takeTurn } from './take-turn';

const MAX_PIXELS = PHOTO_LIMITS.maxMegapixels * 1e6;
const THUMBNAIL_SIDE = 400;
const SHRINK_ONLY = { fit: 'inside', withoutEnlargement: true } as const;
// Optimised coding holds the whole picture in memory: three times as much, at 4,096 pixels a side.
const JPEG = { quality: 88, optimiseCoding: false };

// Nothing is read twice, and the cache would keep documents in memory.
sharp.cache(false);

export interface Rendered extends Record<Variant, Buffer> {
  format: 'jpeg' | 'png';
  width: number;
  height: number;
  exif?: Exif | null;
}

async function openUpright(path: string, source: SourceFormat): Promise<Sharp> {
  const tooMany = mediaErrors.refusal('too_many_pixels', PHOTO_LIMITS);
  if (source === 'heic') {
    const { width, height, pixels } = await decodeHeic(path, MAX_PIXELS);
    if (!pixels) throw tooMany;
    return sharp(pixels, { raw: { width, height, channels: 4 } });
  }
  // Not on a mere warning, which sound photos from some phones cause.
  const image = sharp(path, { failOn: 'error', limitInputPixels: false });
  const { width, height } = await image.metadata();
  if (width * height > MAX_PIXELS) throw tooMany;
  return image.autoOrient();
}

async function render(path: string, source: SourceFormat, side: number): Promise<Rendered> {
  const image = await openUpright(path, source);
  const lossless = source === 'png' || (source === 'webp' && (await image.metadata()).hasAlpha);
  image.resize(side, side, SHRINK_ONLY);
  const { data: full, info } = await (
    lossless ? image.png() : image.flatten({ background: 'white' }).jpeg(JPEG)
  ).toBuffer({ resolveWithObject: true });
  const thumbnail = await sharp(full)
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, SHRINK_ONLY)
    .webp()
    .toBuffer();
  const { width, height } = info;
  return { full, thumbnail, width, height, format: lossless ? 'png' : 'jpeg' };
}

/** Encodes the pixels anew, off the request thread, so nothing else of the file survives. */
export function renderPicture(source: Source, purpose: Purpose): Promise<Rendered> {
  return withSpooledPicture(source, (path, format) =>
    takeTurn(async () => ({
      ...(await render(path, format, purpose.longestSide)),
      exif: purpose.inGallery ? await readExif(path) : null,
    })).catch((cause: unknown) => {
      if (cause instanceof Refusal) throw cause;
      throw Object.assign(mediaErrors.refusal('picture_damaged'), { cause });
    }),
  );
}
