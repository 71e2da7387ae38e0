import { defineSetting } from '@krapao/settings';
import { bangkokDay } from '@krapao/thai';
import { t } from './texts';

const ADULT_AGE = 18;

/** Where an ID card gives only a year or month of birth, its last day counts. */
export function hasReachedAge(
  { birthDate }: { birthDate: string },
  age: number,
  now: Date,
): boolean {
  const [year, month = '12', day = '31'] = birthDate.split('-');
  return `${Number(year) + age}-${month}-${day}` <= bangkokDay(now);
}

export function isAdult(person: { birthDate: string }, now: Date): boolean {
  return hasReachedAge(person, ADULT_AGE, now);
}

export const joiningAge = defineSetting({
  key: 'member.joiningAge',
  kind: 'count',
  label: t('settings.joiningAge'),
  initial: 13,
  range: [7, 25],
});
