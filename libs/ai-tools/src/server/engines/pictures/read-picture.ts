import { buffer } from 'node:stream/consumers';
import type { Purpose } from '@krapao/media/contract';
import { type Library, takeTurn } from '@krapao/media/server';
import sharp from 'sharp';
import { AI_MASK, withinPixels } from '../../../contract';
import type { Task } from '../../pipeline/pipeline';

// A request to Stability holds 10 MiB, and up to two pictures.
const MAX_BYTES = 4 * 2 ** 20;

/** The job's picture of this purpose, made small enough for a provider. */
export async function readPicture(
  library: Library,
  { files }: Task,
  { name }: Purpose,
  maxPixels = Infinity,
): Promise<Blob | undefined> {
  const file = files.find(({ purpose }) => purpose === name);
  if (!file) return undefined;
  const content = await buffer(await library.read(file, 'full'));
  const { width, height } = withinPixels(maxPixels, file);
  // What is transparent in a cut-out would turn black in a provider's JPEG.
  const isCutOut = name !== AI_MASK.name && (await sharp(content).metadata()).hasAlpha;
  if (!isCutOut && width === file.width && height === file.height && content.length <= MAX_BYTES)
    return new Blob([content as BlobPart], { type: `image/${file.format}` });
  const smaller = await takeTurn(() =>
    sharp(content)
      .flatten({ background: 'white' })
      .resize(width, height, { fit: 'fill' })
      .webp({ quality: 92, effort: 1 })
      .toBuffer(),
  );
  return new Blob([smaller as BlobPart], { type: 'image/webp' });
}
