import { bangkokDay, BUDDHIST_ERA_OFFSET } from '@krapao/thai';

/** Of `1990-02-01`, `1947-05` or `1947`. A partial date counts from its first day. */
export function isInFuture(birthDate: string, now: Date): boolean {
  return birthDate > bangkokDay(now);
}

/** The Buddhist year, then as much of MMDD as is known. */
function knownDigits(birthDate: string): string {
  const [year, ...rest] = birthDate.split('-');
  return [Number(year) + BUDDHIST_ERA_OFFSET, ...rest].join('');
}

/** `25330201`, with zeros for what an ID card leaves unknown. */
export function birthDateLocalOf(birthDate: string): string {
  return knownDigits(birthDate).padEnd(8, '0');
}

/** Only what is on record is compared, so a member with a bare year may answer with any day of it. */
export function matchesBirthDate(onRecord: string, birthDateLocal: string): boolean {
  return birthDateLocal.startsWith(knownDigits(onRecord));
}
