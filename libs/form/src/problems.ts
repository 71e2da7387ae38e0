import type { Call } from '@krapao/protocol';
import type * as z from 'zod/mini';
import type { useT } from './texts';

export type Issue = z.core.$ZodIssue;

export const isBlank = (value: unknown): boolean =>
  Array.isArray(value) ? value.length === 0 : !String(value || '').trim() && value !== 0;

/** Whether `path` is `at`, or a part of it. */
export const isWithin = (path: string, at: string): boolean => `${path}.`.startsWith(`${at}.`);

/** What the call's schema has against an input, apart from the keys that come later. */
export function issuesOf(call: Call, input: unknown, later: readonly PropertyKey[] = []): Issue[] {
  const issues = call.input.safeParse(input).error?.issues ?? [];
  return issues.filter(({ path }) => !later.some((key) => key === path[0]));
}

/** The schema's own messages are English, and written for a programmer. */
export function generalText(issue: Issue, value: unknown, t: ReturnType<typeof useT>): string {
  if (isBlank(value)) return t('required');
  if (issue.code === 'too_big' && issue.origin === 'string')
    return t('tooLong', { max: Number(issue.maximum) });
  if (issue.code === 'too_small' && issue.origin === 'string')
    return t('tooShort', { min: Number(issue.minimum) });
  return t('invalid');
}
