import { cleanTyped, formatHundredths, parseAmount, parseDate } from '@krapao/thai';
import type { SettingView } from '../../contract';

/** How one field of a setting is typed. A flag is one too, whose text is `true` or `false`. */
export interface FieldKind {
  name: 'flag' | 'count' | 'amount' | 'percent' | 'text' | 'link';
  /** Null for what is not valid. */
  parse(typed: string): boolean | number | string | null;
  format(value: unknown): string;
}

function parseHundredths(typed: string): number | null {
  // A payment cannot be zero, but a fee can.
  return /^฿? ?0+(\.0{0,2})?$/.test(cleanTyped(typed)) ? 0 : parseAmount(typed);
}

const flag: FieldKind = { name: 'flag', parse: (typed) => typed === 'true', format: String };

const count: FieldKind = {
  name: 'count',
  parse(typed) {
    const digits = cleanTyped(typed);
    return /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(digits)
      ? Number(digits.replaceAll(',', ''))
      : null;
  },
  format: (value) => Number(value).toLocaleString('en'),
};

const amount: FieldKind = {
  name: 'amount',
  parse: parseHundredths,
  format: (value) => formatHundredths(Number(value)),
};

const percent: FieldKind = {
  name: 'percent',
  parse(typed) {
    const basisPoints = parseHundredths(typed.replace(/%\s*$/, ''));
    return basisPoints !== null && basisPoints <= 10_000 ? basisPoints : null;
  },
  format: (value) => `${Number(value) / 100}%`,
};

const text: FieldKind = {
  name: 'text',
  parse: (typed) => (typed.trim().length <= 2000 ? typed.trim() : null),
  format: String,
};

const link: FieldKind = {
  name: 'link',
  parse(typed) {
    const url = typed.trim();
    return url === '' || (/^https:\/\/\S{1,1992}$/i.test(url) && URL.canParse(url)) ? url : null;
  },
  format: String,
};

export const FIELD_KINDS: Record<SettingView['kind'], FieldKind> = {
  flag,
  count,
  hundredths: amount,
  basisPoints: percent,
  text,
  localizedText: text,
  link,
  localizedLink: link,
};

/** A whole date in either era, as `2026-12-31`. */
export function parseDay(typed: string): string | null {
  const day = parseDate(typed);
  return day?.length === 'yyyy-mm-dd'.length ? day : null;
}

/** `9:30` or `09.30 น.` as `09:30`. Nothing typed is midnight. */
export function parseTime(typed: string): string | null {
  const match = /^([01]?\d|2[0-3])[:.]([0-5]\d)( ?น\.?)?$/.exec(cleanTyped(typed) || '0:00');
  return match && `${match[1]?.padStart(2, '0')}:${match[2]}`;
}
