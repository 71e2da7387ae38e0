import type { Exif } from '@krapao/media/server';
import { BUDDHIST_ERA_OFFSET, DAY_MS } from '@krapao/thai';

// A camera whose clock was never set says 1970, or nothing but zeros.
const EARLIEST_MS = Date.UTC(1971, 0);

// As in `2024:04:13 09:30:00`, `IMG_20240413_093000` and `Screenshot 2567-04-13 at 09.30.00`.
// What follows `S__` is one of LINE's serial numbers.
const DATE_AND_TIME =
  /(?<!\d|S__)((?:19|20|25)\d\d)[-:_./]?(\d\d)[-:_./]?(\d\d)(?:\D{0,6}([01]\d|2[0-3])[-:_.]?([0-5]\d)[-:_.]?([0-5]\d)|(?!\d))/;

// As in `1712975400000.jpg`, which is how LINE and Facebook name what they save on Android.
const MILLISECONDS = /(?<![\da-f])1\d{12}(?![\da-f])/i;

/** Screens show Thai time, so a photo from abroad then shows what the camera's clock did. */
function timeIn(text: string | null | undefined): Date | undefined {
  const [, written, month, day, hour = '12', minute = '00', second = '00'] =
    DATE_AND_TIME.exec(text ?? '') ?? [];
  if (!written) return undefined;
  const year = Number(written) - (written.startsWith('25') ? BUDDHIST_ERA_OFFSET : 0);
  // `Date` would roll 31 February over into March.
  if (new Date(`${year}-${month}-${day}`).getUTCDate() !== Number(day)) return undefined;
  return new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}+07:00`);
}

export const isBelievable = (time: Date, uploadedAt: Date): boolean =>
  time.getTime() >= EARLIEST_MS && time.getTime() <= uploadedAt.getTime() + DAY_MS;

export interface Clues {
  exif: Exif | null;
  fileName: string | null;
  modifiedAt: Date | null;
  uploadedAt: Date;
}

/** Undefined where neither the camera nor the file's name says. */
export function statedTimeOf({ exif, fileName, uploadedAt }: Clues): Date | undefined {
  const saved = new Date(Number(MILLISECONDS.exec(fileName ?? '')?.[0]));
  return [timeIn(exif?.time), timeIn(fileName), saved].find(
    (time) => time && isBelievable(time, uploadedAt),
  );
}

export const takenAtOf = (clues: Clues): Date =>
  statedTimeOf(clues) ?? clues.modifiedAt ?? clues.uploadedAt;
