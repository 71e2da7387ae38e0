const CAUSES = [
  ['key', /\b40[13]\b/],
  ['quota', /\b429\b/],
  ['down', /\b5\d\d\b/],
  ['refused', /\b4\d\d\b/],
  ['unreachable', /fetch failed|timed? ?out|aborted|ECONN|ENOTFOUND|EAI_AGAIN/i],
] as const;

/** A job's error is in English and written for an engineer. This says what kind it is. */
export function causeOf(error: string): (typeof CAUSES)[number][0] | 'other' {
  return CAUSES.find(([, pattern]) => pattern.test(error))?.[0] ?? 'other';
}
