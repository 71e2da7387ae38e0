import { bangkokDay, MINUTE_MS, startOfBangkokDay } from '@krapao/thai';
import * as z from 'zod/mini';

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

const clockTime = z.string().check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be like 08:30'));

/** One that closes at or before its opening time closes on the next day. */
const shift = z.object({ opens: clockTime, closes: clockTime });
export type Shift = z.output<typeof shift>;

/** In Bangkok time. A day that is left out is a day off. */
export const openingHours = z.partialRecord(z.enum(WEEKDAYS), shift);
export type OpeningHours = z.output<typeof openingHours>;

export const ALL_DAY: Shift = { opens: '00:00', closes: '00:00' };

export const everyDay = (same: Shift): OpeningHours =>
  Object.fromEntries(WEEKDAYS.map((day) => [day, same]));

const DAY_MINUTES = 24 * 60;
const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

function covers(its: Shift | undefined, minute: number): boolean {
  if (!its) return false;
  const opens = minutesOf(its.opens);
  const closes = minutesOf(its.closes);
  return minute >= opens && minute < (closes > opens ? closes : closes + DAY_MINUTES);
}

export function isOpenAt(hours: OpeningHours, instant: Date): boolean {
  const minute = (instant.getTime() - startOfBangkokDay(instant).getTime()) / MINUTE_MS;
  // Sunday is 0 here, and last in the list.
  const today = new Date(bangkokDay(instant)).getUTCDay() - 1;
  const shiftOn = (index: number): Shift | undefined => hours[WEEKDAYS.at(index) as Weekday];
  return covers(shiftOn(today), minute) || covers(shiftOn(today - 1), minute + DAY_MINUTES);
}
