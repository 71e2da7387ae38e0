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

/** Where the TIFF structure starts. Each maker puts something else before it. */
const TIFF_START = /II\*\0|MM\0\*/;

/** A clock that was never set writes zeros or spaces. */
const isTime = (text: string | undefined): boolean => /^[12]\d{3}/.test(text ?? '');

/**
 * The best first. Some cameras put the first two in the main directory, where they go by number, and
 * some give only the file's own time, or only the satellites' day.
 */
const TIME_TAGS = [
  'DateTimeOriginal',
  0x9003,
  'CreateDate',
  0x9004,
  'ModifyDate',
  0x0132,
  'GPSDateStamp',
];

/** Null where there is none. Broken metadata never costs a member their photo. */
export async function readExif(path: string): Promise<Exif | null> {
  try {
    const { exif } = await sharp(path, { limitInputPixels: false }).metadata();
    if (!exif) return null;
    const tiff = exif.subarray(exif.toString('latin1').search(TIFF_START));
    // A revived date would take the server's time zone.
    const tags: Record<string, unknown> = await exifr.parse(tiff, { reviveValues: false });
    return {
      time: TIME_TAGS.map((tag) => textOf(tags[tag])).find(isTime),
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
