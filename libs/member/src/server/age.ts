import { bangkokDay } from '@krapao/thai';

const ADULT_AGE = 18;

/** Where an ID card gives only a year or month of birth, its last day counts. */
export function isAdult({ birthDate }: { birthDate: string }, now: Date): boolean {
  const [year, month = '12', day = '31'] = birthDate.split('-');
  return `${Number(year) + ADULT_AGE}-${month}-${day}` <= bangkokDay(now);
}
