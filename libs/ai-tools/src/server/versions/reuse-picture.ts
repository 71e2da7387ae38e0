import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Db } from '@krapao/db';
import { Lines } from '@krapao/load';
import {
  requireOwnFile,
  type Library,
  requireRoom,
  type StoredFile,
  takeTurn,
} from '@krapao/media/server';
import sharp, { type Region } from 'sharp';
import {
  AI_MASK,
  AI_REFERENCE,
  AI_SOURCE,
  MAX_SOURCE_SIDE,
  type Reuse,
  type Size,
} from '../../contract';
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

/** No larger than the library keeps it, so that no pixel is made only to be thrown away. */
function keptSize({ width, height }: Size): Size {
  const scale = Math.min(1, MAX_SOURCE_SIDE / Math.max(width, height));
  const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
  return { width: side(width), height: side(height) };
}

async function cut(
  content: Buffer,
  region: Region,
  reuse: Reuse,
  strokes?: Buffer,
): Promise<Buffer> {
  const size = { ...keptSize(reuse), fit: 'fill' } as const;
  const image = sharp(content)
    .rotate(90 * reuse.turns)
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

async function copyNow(
  db: Db,
  library: Library,
  memberId: string,
  reuse: Reuse,
): Promise<StoredFile> {
  const stored = await requireOwnPicture(db, memberId, reuse.pictureId);
  const drawn = reuse.strokesId
    ? await requireOwnFile(db, memberId, AI_MASK, reuse.strokesId)
    : undefined;
  // Saving is what binds, but a member with no room should not cost us the cut.
  await requireRoom(db, memberId, 1);
  const read = async (file: StoredFile): Promise<Buffer> =>
    buffer(await library.read(file, 'full'));
  // Read in its turn, so that those who wait hold no memory.
  const content = await takeTurn(async () =>
    cut(await read(stored), regionOf(reuse, stored), reuse, drawn && (await read(drawn))),
  ).catch(async (error: unknown) => {
    // It may have been deleted while it waited.
    await requireOwnPicture(db, memberId, stored.id);
    throw error;
  });
  const purpose = reuse.as === 'source' ? AI_SOURCE : AI_REFERENCE;
  const copy = await library.save(db, { purpose, memberId, key: randomUUID(), source: [content] });
  await db.insert(origins).values({ sourceId: copy.id, pictureId: await originOf(db, stored.id) });
  return copy;
}

// All members' pictures wait in one line, which no one member's burst may fill.
const copying = new Lines({ atOnce: 1 });

/** The copy is swept like an upload, unless an order then takes it. */
export function copyForOrder(
  db: Db,
  library: Library,
  memberId: string,
  reuse: Reuse,
): Promise<StoredFile> {
  return copying.run(memberId, () => copyNow(db, library, memberId, reuse));
}
