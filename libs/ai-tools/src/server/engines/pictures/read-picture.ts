import { buffer } from 'node:stream/consumers';
import type { Purpose } from '@krapao/media/contract';
import { takeTurn, type Library } from '@krapao/media/server';
import sharp from 'sharp';
import type { Task } from '../../pipeline/pipeline';

import { withinPixels } from '../../../contract/pictures/sizes';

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
  if (width === file.width && height === file.height && content.length <= MAX_BYTES)
    return new Blob([content as BlobPart], { type: `image/${file.format}` });
  const smaller = await takeTurn(() =>
    sharp(content)
      .resize(width, height, { fit: 'fill' })
      .webp({ quality: 92, effort: 1 })
      .toBuffer(),
  );
  return new Blob([smaller as BlobPart], { type: 'image/webp' });
}
