import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Db } from '@krapao/db';
import { mediaErrors } from '@krapao/media/contract';
import { type Library, requireFile, type StoredFile, takeTurn } from '@krapao/media/server';
import sharp, { type Region } from 'sharp';
import { AI_MASK, AI_REFERENCE, AI_SOURCE, type Reuse, type Size } from '../../contract';
import { origins } from '../schema';
import { originOf, requireOwnPicture } from './own-picture';

/** In whole pixels, at least one, and inside the picture whatever was asked. */
function regionOf({ area, turns }: Reuse, stored: Size): Region {
  const [across, down] = turns % 2 ? [stored.height, stored.width] : [stored.width, stored.height];
  const within = (pixels: number, least: number, most: number): number =>
    Math.max(least, Math.min(most, Math.round(pixels)));
  const left = within(area.x * across, 0, across - 1);
  const top = within(area.y * down, 0, down - 1);
  return {
    left,
    top,
    width: within(area.width * across, 1, across - left),
    height: within(area.height * down, 1, down - top),
  };
}

async function cut(
  content: Buffer,
  region: Region,
  { turns, width, height }: Reuse,
  strokes?: Buffer,
): Promise<Buffer> {
  const size = { width, height, fit: 'fill' } as const;
  const image = sharp(content)
    .rotate(90 * turns)
    .extract(region)
    .resize(size);
  if (strokes) {
    const ink = await sharp(strokes).resize(size).removeAlpha().negate().toBuffer();
    image.flatten({ background: 'white' }).composite([{ input: ink, blend: 'multiply' }]);
  } else if ((await image.metadata()).hasAlpha)
    return image.png({ compressionLevel: 1 }).toBuffer();
  // The library encodes it once more, so this loses as little as it can.
  return image.jpeg({ quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false }).toBuffer();
}

async function requireStrokes(db: Db, memberId: string, id: string): Promise<StoredFile> {
  const file = await requireFile(db, id);
  if (file.memberId !== memberId || file.purpose !== AI_MASK.name)
    throw mediaErrors.refusal('file_not_found');
  return file;
}

/** The copy is swept like an upload, unless an order then takes it. */
export async function copyForOrder(
  db: Db,
  library: Library,
  memberId: string,
  reuse: Reuse,
): Promise<StoredFile> {
  const stored = await requireOwnPicture(db, memberId, reuse.pictureId);
  const drawn = reuse.strokesId ? await requireStrokes(db, memberId, reuse.strokesId) : undefined;
  const read = async (file: StoredFile): Promise<Buffer> =>
    buffer(await library.read(file, 'full'));
  // Read in its turn, so that those who wait hold no memory.
  const content = await takeTurn(async () =>
    cut(await read(stored), regionOf(reuse, stored), reuse, drawn && (await read(drawn))),
  );
  const purpose = reuse.as === 'source' ? AI_SOURCE : AI_REFERENCE;
  const copy = await library.save(db, { purpose, memberId, key: randomUUID(), source: [content] });
  await db.insert(origins).values({ sourceId: copy.id, pictureId: await originOf(db, stored.id) });
  return copy;
}
