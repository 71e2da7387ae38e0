import { bangkokDay, BUDDHIST_ERA_OFFSET } from '@krapao/thai';

/** The Buddhist year in Bangkok, by which a series of tax documents starts afresh. */
export const taxYearOf = (at: Date): number =>
  Number(bangkokDay(at).slice(0, 4)) + BUDDHIST_ERA_OFFSET;

export const documentNumber = (series: string, serial: number): string =>
  `${series}-${String(serial).padStart(6, '0')}`;

/** The series that may have been used from `since` until `now`. */
export function seriesBetween(prefixes: readonly string[], since: Date, now: Date): string[] {
  const first = taxYearOf(since);
  const years = Array.from({ length: taxYearOf(now) - first + 1 }, (_, step) => first + step);
  return years.flatMap((year) => prefixes.map((prefix) => `${prefix}${year}`));
}
