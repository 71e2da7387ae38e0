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

/** Two decimal numbers, as a map app copies them or has them in a link. */
export function parsePosition(typed: string): Position | null {
  const found = /(-?\d+\.\d+)(?:°? ?N)?(?: ?[,;] ?| |%2C)(-?\d+\.\d+)/i.exec(cleanTyped(typed));
  const read = { latitude: Number(found?.[1]), longitude: Number(found?.[2]) };
  return position.safeParse(read).data ?? null;
}

export const mapLink = ({ latitude, longitude }: Position): string =>
  `https://www.google.com/maps/search/?api=1&query=${latitude},${longitude}`;
