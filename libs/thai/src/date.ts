import { monthOfName } from './month-names';
import { cleanTyped } from './typed-text';

export const BUDDHIST_ERA_OFFSET = 543;
const FIRST_BUDDHIST_YEAR = 2400;

const FILLERS = /พ\.? ?ศ\.?|ค\.? ?ศ\.?|วันที่|เดือน|ปี|\b(?:B\.?E|A\.?D|C\.?E)\b\.?|,/gi;
const NAME = '(?<month>[a-zก-๎][a-zก-๎. ]*?)';
const GAP = '[ /.-]*';

// Day first wherever the month is a number. A two-digit year fits none: its era is unknowable.
const FORMS = [
  '(?<day>\\d{1,2})[ /.-]+(?<month>\\d{1,2})[ /.-]+(?<year>\\d{4})',
  '(?<year>\\d{4})[ /.-]+(?<month>\\d{1,2})(?:[ /.-]+(?<day>\\d{1,2}))?',
  '(?<year>\\d{4})(?:(?<month>\\d{2})(?<day>\\d{2}))?',
  '(?<day>\\d{2})(?<month>\\d{2})(?<year>\\d{4})',
  '(?<month>\\d{1,2})[/-](?<year>\\d{4})',
  `(?:(?<day>\\d{1,2})${GAP})?${NAME}${GAP}(?<year>\\d{4})`,
  `${NAME} ?(?<day>\\d{1,2}) (?<year>\\d{4})`,
].map((form) => new RegExp(`^${form}$`, 'i'));

/**
 * A date in either era as `1990-02-01`. Some ID cards leave the day or month unknown (`00`), which
 * gives `1947-05` or `1947`.
 */
export function parseDate(text: string): string | null {
  const typed = cleanTyped(text)
    .replace(FILLERS, ' ')
    .replace(/(\d)(?:st|nd|rd|th)\b/i, '$1')
    .replace(/ +/g, ' ')
    .trim();
  if (typed.length > 40) return null;

  for (const form of FORMS) {
    const parts = form.exec(typed)?.groups;
    if (!parts) continue;
    const { year, month = '0', day = '0' } = parts;
    const monthNumber = /^\d+$/.test(month) ? Number(month) : monthOfName(month);
    const date = monthNumber === null ? null : isoDate(Number(year), monthNumber, Number(day));
    if (date) return date;
  }
  return null;
}

function isoDate(typedYear: number, month: number, day: number): string | null {
  // Leap years follow the Gregorian number, so convert before checking the day.
  const year = typedYear >= FIRST_BUDDHIST_YEAR ? typedYear - BUDDHIST_ERA_OFFSET : typedYear;
  if (year < 1857 || year > 2200 || month > 12) return null;
  if (month === 0) return day === 0 ? String(year) : null;
  if (day > new Date(Date.UTC(year, month, 0)).getUTCDate()) return null;
  const known = day === 0 ? [month] : [month, day];
  return [year, ...known.map((part) => String(part).padStart(2, '0'))].join('-');
}
