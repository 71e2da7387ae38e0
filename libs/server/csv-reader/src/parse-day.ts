import { addMs, bangkokDay, cleanTyped, MINUTE_MS, parseDate } from '@krapao/thai';

const START = /(?:,? (?:เวลา ?)?|T)/;
const CLOCK = /(?<hour>\d{1,2})[:.](?<minute>\d\d)(?:[:.]\d\d(?:[.,]\d+)?)?/;
const SUFFIX = /(?: ?(?:(?<half>[ap])\.?m\.?|น\.?))?/;
const ZONE =
  /(?: ?(?<zone>Z|(?:UTC|GMT)?(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?|UTC|GMT))?$/;
const TIME_OF_DAY = new RegExp(
  [START, CLOCK, SUFFIX, ZONE].map(({ source }) => source).join(''),
  'i',
);

/** A date with or without a time. One that names its zone falls on the day that it was in Bangkok. */
export function parseDay(text: string): string | null {
  const typed = cleanTyped(text);
  const time = TIME_OF_DAY.exec(typed);
  const date = parseDate(typed.slice(0, time?.index));
  if (!time?.groups?.zone || date?.length !== 10) return date;

  const { hour, minute, half, sign, hours = 0, minutes = 0 } = time.groups;
  const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
  const clock = 60 * (half ? (Number(hour) % 12) + afternoon : Number(hour)) + Number(minute);
  // A database writes a bare date, such as a birthday, as midnight in its own zone.
  if (clock === 0) return date;
  const offset = (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
  return bangkokDay(addMs(new Date(date), (clock - offset) * MINUTE_MS));
}
