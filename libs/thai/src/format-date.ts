import { BANGKOK_OFFSET_MS } from './bangkok-time';
import { BUDDHIST_ERA_OFFSET } from './date';

type Language = 'th' | 'en';
type Instant = Date | string;

// Intl would hold up a cheap phone's first list while it loads its calendars, and phones differ.
const MONTHS = {
  th: {
    short: 'ม.ค. ก.พ. มี.ค. เม.ย. พ.ค. มิ.ย. ก.ค. ส.ค. ก.ย. ต.ค. พ.ย. ธ.ค.',
    long: 'มกราคม กุมภาพันธ์ มีนาคม เมษายน พฤษภาคม มิถุนายน กรกฎาคม สิงหาคม กันยายน ตุลาคม พฤศจิกายน ธันวาคม',
  },
  en: {
    short: 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec',
    long: 'January February March April May June July August September October November December',
  },
};

/** Its UTC fields are the instant's in Bangkok. */
const inBangkok = (instant: Instant): Date =>
  new Date(new Date(instant).getTime() + BANGKOK_OFFSET_MS);

const monthOf = (local: Date, language: Language, style: 'short' | 'long'): string =>
  MONTHS[language][style].split(' ')[local.getUTCMonth()] ?? '';

const yearOf = (local: Date, language: Language): number =>
  local.getUTCFullYear() + (language === 'th' ? BUDDHIST_ERA_OFFSET : 0);

export function formatDate(instant: Instant, language: Language): string {
  const local = inBangkok(instant);
  return `${local.getUTCDate()} ${monthOf(local, language, 'short')} ${yearOf(local, language)}`;
}

export function formatTime(instant: Instant, language: Language): string {
  const time = inBangkok(instant).toISOString().slice(11, 16);
  return language === 'th' ? `${time} น.` : time;
}

export function formatDateTime(instant: Instant, language: Language): string {
  return `${formatDate(instant, language)} ${formatTime(instant, language)}`;
}

/** A month given as `2024-06`: in full with its year, or a few letters for a chart. */
export function formatMonth(month: string, language: Language, style?: 'short'): string {
  const local = inBangkok(`${month}-15`);
  if (style) return monthOf(local, language, style);
  return `${monthOf(local, language, 'long')} ${yearOf(local, language)}`;
}
