import type { Queryable } from '@krapao/db';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import type { Holiday } from '../../contract/review';
import { holidays } from '../schema';
import { t } from '../texts';
import { buddhistDays } from './buddhist-days';

const REVIEW_DAYS = 3;

const dayAfter = (day: string): string => bangkokDay(addMs(new Date(day), DAY_MS));
const isWeekend = (day: string): boolean => [0, 6].includes(new Date(day).getUTCDay());

const calendars = new Map<number, Promise<Holiday[]>>();

async function loadCalendar(year: number): Promise<Holiday[]> {
  // It knows every country, and is slow to load.
  const { default: Holidays } = await import('date-holidays');
  const calendar = new Holidays('TH', { types: ['public'] });
  const english = calendar.getHolidays(year, 'en');
  const listed = calendar.getHolidays(year, 'th').map(({ date, name }, index) => ({
    day: date.slice(0, 10),
    name: { th: name, en: english[index]?.name ?? name },
    isAdded: false,
  }));
  const missing = buddhistDays(year).filter(
    ({ name }) => !listed.some((it) => it.name.th === name.th),
  );
  return [...listed, ...missing];
}

function calendarOf(year: number): Promise<Holiday[]> {
  const calendar = calendars.get(year) ?? loadCalendar(year);
  calendars.set(year, calendar);
  return calendar;
}

/** Holidays on a weekend are made up for on the next working day: one day, however many they were. */
function withSubstitutes(known: Holiday[]): Holiday[] {
  const isOff = (day: string): boolean => isWeekend(day) || known.some((it) => it.day === day);
  const substitutes = known
    .filter(({ day }) => isWeekend(day))
    .map(({ day, name }) => {
      let next = day;
      while (isOff(next)) next = dayAfter(next);
      return {
        day: next,
        name: t('holidays.inLieuOf', { name }),
        isAdded: false,
      };
    });
  return [...substitutes, ...known];
}

/** From the Bangkok day of `from` to the end of the next year, in order. */
export async function holidaysFrom(db: Queryable, from: Date): Promise<Holiday[]> {
  const first = bangkokDay(from);
  const year = Number.parseInt(first);
  const known = (await Promise.all([year - 1, year, year + 1].map(calendarOf))).flat();
  const added = (await db.select().from(holidays)).map(({ day, name }) => ({
    day,
    name: { th: name, en: name },
    isAdded: true,
  }));
  const byDay = new Map(withSubstitutes([...known, ...added]).map((it) => [it.day, it]));
  return [...byDay.values()]
    .filter(({ day }) => day >= first)
    .sort((a, b) => a.day.localeCompare(b.day));
}

/** The third working day after the day of a submission. */
export async function deadlineOf(db: Queryable, submittedAt: Date): Promise<string> {
  const off = new Set((await holidaysFrom(db, submittedAt)).map(({ day }) => day));
  let day = bangkokDay(submittedAt);
  for (let left = REVIEW_DAYS; left > 0;) {
    day = dayAfter(day);
    if (!isWeekend(day) && !off.has(day)) left--;
  }
  return day;
}
