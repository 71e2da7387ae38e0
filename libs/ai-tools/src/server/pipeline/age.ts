import { bangkokDay } from '@krapao/thai';

/** A birthdate that lacks its month or day counts as the latest that it could be. */
export function isAdult({ birthDate }: { birthDate: string }, now: Date): boolean {
  const [year, month = '12', day = '31'] = birthDate.split('-');
  return `${Number(year) + 18}-${month}-${day}` <= bangkokDay(now);
}
