import type { Holiday } from '../../contract/review';
import { t } from '../texts';

const NAMES = [
  t('holidays.makhaBucha'),
  t('holidays.vesak'),
  t('holidays.asalhaPuja'),
  t('holidays.buddhistLent'),
];

/** By the Thai lunar calendar, for the years that `date-holidays` lacks. */
const DAYS: Record<number, string[]> = {
  2027: ['02-21', '05-20', '07-18', '07-19'],
  2028: ['02-10', '05-08', '07-06', '07-07'],
  2029: ['02-27', '05-27', '07-25', '07-26'],
  2030: ['02-17', '05-16', '07-14', '07-15'],
  2031: ['03-07', '06-04', '08-02', '08-03'],
  2032: ['02-25', '05-23', '07-22', '07-23'],
  2033: ['02-14', '05-13', '07-11', '07-12'],
  2034: ['03-04', '06-01', '07-30', '07-31'],
  2035: ['02-22', '05-21', '07-20', '07-21'],
  2036: ['02-12', '05-10', '07-08', '07-09'],
};

export function buddhistDays(year: number): Holiday[] {
  const days = DAYS[year];
  if (!days) return [];
  return NAMES.map((name, index) => ({ day: `${year}-${days[index]}`, name, isAdded: false }));
}
