import type { Language } from '@krapao/protocol';
import * as z from 'zod/mini';

/** A calendar month in Bangkok, as `2024-06`. */
export const month = z.string().check(z.regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'must be as 2024-06'));

export function addMonths(from: string, count: number): string {
  const date = new Date(`${from}-01T00:00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export const startOfMonth = (of: string): Date => new Date(`${of}-01T00:00:00+07:00`);

/** `short` is the month's name alone. */
export function formatMonth(of: string, language: Language, short = false): string {
  return new Intl.DateTimeFormat(language === 'th' ? 'th-TH' : 'en-GB', {
    timeZone: 'Asia/Bangkok',
    ...(short ? { month: 'short' } : { month: 'long', year: 'numeric' }),
  }).format(startOfMonth(of));
}
