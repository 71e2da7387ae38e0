import { cleanTyped } from '@krapao/thai';
import * as z from 'zod/mini';

const degrees = (most: number): z.ZodMiniNumber => z.number().check(z.gte(-most), z.lte(most));

export const position = z.object({ latitude: degrees(90), longitude: degrees(180) });
export type Position = z.output<typeof position>;

/** A position as a phone reports it. */
export const fix = z.extend(position, { accuracyMetres: z.number().check(z.nonnegative()) });
export type Fix = z.output<typeof fix>;

export const formatPosition = ({ latitude, longitude }: Position): string =>
  `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`;

const PAIR = /(-?\d+\.\d+)(?:°? ?N)?(?: ?[,;] ?| )(-?\d+\.\d+)/i;
/** Google's, whose last is the open place, and OpenStreetMap's. */
const PINS = [/^.*!3d(-?\d+\.\d+)!4d(-?\d+\.\d+)/, /mlat=(-?\d+\.\d+)&mlon=(-?\d+\.\d+)/];
/** Where the map was looking, and where a route starts. */
const NOT_THE_PIN = /(?:@|[?&](?:s?ll|center|origin|saddr)=)[^/&]*/g;

/** Two decimal numbers, as a map app copies them. A link gives its pin, or its centre if it has none. */
export function parsePosition(typed: string): Position | null {
  const text = cleanTyped(typed)
    .replace(/%2C/gi, ',')
    .replace(/%21/g, '!')
    .replace(/\+|%20/g, ' ');
  const pin = PINS.map((form) => form.exec(text)).find(Boolean);
  const found = pin ?? PAIR.exec(text.replace(NOT_THE_PIN, '')) ?? PAIR.exec(text);
  const read = { latitude: Number(found?.[1]), longitude: Number(found?.[2]) };
  return position.safeParse(read).data ?? null;
}

export const mapLink = ({ latitude, longitude }: Position): string =>
  `https://www.google.com/maps/search/?api=1&query=${latitude},${longitude}`;
