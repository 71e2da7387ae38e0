import { Refusal } from '@krapao/protocol';
import sharp, { type Sharp } from 'sharp';
import { mediaErrors, type Purpose, type Variant } from '../../contract';
import type { Source, Spooled } from '../spool';
import { withColours } from './colour-profile';
import { decodeHeic } from './decode-heic';
import { isLarge, MAX_HEIC_TILE_PIXELS, MAX_PIXELS, maxPixelsOf } from './memory';
import { readExif, type Exif } from './read-exif';
import type { SourceFormat } from './sniff';
import { withSpooledPicture } from './spool';
import { takeTurn } from './take-turn';

const THUMBNAIL_SIDE = 400;
const SHRINK_ONLY = { fit: 'inside', withoutEnlargement: true } as const;
// Optimised coding holds the whole picture in memory: three times as much, at 4,096 pixels a side.
const JPEG = { quality: 88, optimiseCoding: false };

// Nothing is read twice, and the cache would keep documents in memory.
sharp.cache(false);
// Each thread has buffers of its own, so memory would grow with the host's cores.
sharp.concurrency(Math.min(2, sharp.concurrency()));

export interface Rendered extends Record<Variant, Buffer> {
  format: 'jpeg' | 'png';
  width: number;
  height: number;
  exif?: Exif | null;
}

const tooManyPixels = (maxPixels: number): Refusal =>
  mediaErrors.refusal('too_many_pixels', { maxMegapixels: Math.floor(maxPixels / 1e6) });

async function openHeic(spooled: Spooled, side: number): Promise<Sharp> {
  const limits = { side, maxPixels: MAX_PIXELS, maxTilePixels: MAX_HEIC_TILE_PIXELS };
  const decoded = await decodeHeic(await spooled.open(), limits);
  if ('maxPixels' in decoded) throw tooManyPixels(decoded.maxPixels);
  const { width, height, pixels, ...colours } = decoded;
  const image = sharp(pixels, { raw: { width, height, channels: 4 } });
  return withColours(image.resize(side, side, SHRINK_ONLY), colours);
}

async function encode(image: Sharp, source: SourceFormat, side: number): Promise<Rendered> {
  const lossless =
    source === 'png' || (['webp', 'avif'].includes(source) && (await image.metadata()).hasAlpha);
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

async function render(spooled: Spooled, source: SourceFormat, purpose: Purpose): Promise<Rendered> {
  const { longestSide: side, urgent } = purpose;
  if (source === 'heic')
    return takeTurn(async () => encode(await openHeic(spooled, side), source, side), {
      alone: true,
      urgent,
    });
  // Not on a mere warning, which sound photos from some phones cause.
  const open = async (): Promise<Sharp> =>
    sharp(await spooled.open(), { failOn: 'error', limitInputPixels: false });
  const picture = await (await open()).metadata();
  const maxPixels = maxPixelsOf(picture);
  if (picture.width * picture.height > maxPixels) throw tooManyPixels(maxPixels);
  // Opened again, so that a secret picture is not in memory while it waits for its turn.
  return takeTurn(async () => encode((await open()).autoOrient(), source, side), {
    alone: isLarge(picture),
    urgent,
  });
}

/** Encodes the pixels anew, off the request thread, so nothing else of the file survives. */
export function renderPicture(source: Source, purpose: Purpose): Promise<Rendered> {
  return withSpooledPicture(source, purpose, async (spooled, format) => {
    const rendered = await render(spooled, format, purpose).catch((cause: unknown) => {
      if (cause instanceof Refusal) throw cause;
      throw Object.assign(mediaErrors.refusal('picture_damaged'), { cause });
    });
    return { ...rendered, exif: purpose.inGallery ? await readExif(spooled.path) : null };
  });
}
