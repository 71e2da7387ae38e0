import { addMs, bangkokDay, bangkokMonth, DAY_MS, startOfBangkokMonth } from '@krapao/thai';
import { type DayRange, financeErrors } from '../contract';

export const startOf = (day: string): Date => new Date(`${day}T00:00:00+07:00`);

export const addDays = (day: string, days: number): string =>
  bangkokDay(addMs(startOf(day), days * DAY_MS));

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const firstDayAfter = (month: string): string =>
  `${bangkokMonth(startOfBangkokMonth(month), 1)}-01`;

export const daysOf = (month: string): DayRange => ({
  from: `${month}-01`,
  to: addDays(firstDayAfter(month), -1),
});

export function requireForwards({ from, to }: DayRange): void {
  if (from > to) throw financeErrors.refusal('range_backwards');
}
