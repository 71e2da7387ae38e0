import exifr from 'exifr';
import sharp from 'sharp';

/** The few tags that a gallery sorts by. Any may be missing. */
export interface Exif {
  /** The camera's clock, as `2024:04:13 09:30:00`. */
  time?: string;
  make?: string;
  model?: string;
  latitude?: number;
  longitude?: number;
}

const MAX_TEXT = 60;

function textOf(tag: unknown): string | undefined {
  if (typeof tag !== 'string') return undefined;
  // Cameras pad with NUL, which PostgreSQL cannot store.
  return tag.slice(0, MAX_TEXT).replace(/\p{C}/gu, '').trim() || undefined;
}

/** To about a kilometre, which names a town and not a house. */
const degreesOf = (tag: unknown, max: number): number | undefined =>
  typeof tag === 'number' && Math.abs(tag) <= max ? Math.round(tag * 100) / 100 : undefined;

/** Null where there is none. Broken metadata never costs a member their photo. */
export async function readExif(path: string): Promise<Exif | null> {
  try {
    const { exif } = await sharp(path, { limitInputPixels: false }).metadata();
    if (!exif) return null;
    const tiff = exif.subarray(exif.toString('latin1', 0, 4) === 'Exif' ? 6 : 0);
    // A revived date would take the server's time zone.
    const tags: Record<string, unknown> = await exifr.parse(tiff, { reviveValues: false });
    return {
      time: textOf(tags.DateTimeOriginal) ?? textOf(tags.CreateDate),
      make: textOf(tags.Make),
      model: textOf(tags.Model),
      // A phone that had no fix, or that hides it, writes zeros.
      ...(Boolean(tags.latitude || tags.longitude) && {
        latitude: degreesOf(tags.latitude, 90),
        longitude: degreesOf(tags.longitude, 180),
      }),
    };
  } catch {
    return null;
  }
}
