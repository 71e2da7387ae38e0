import { invalidInput } from '@krapao/protocol';
import * as z from 'zod/mini';

const inEnglish = { error: z.locales.en().localeError, reportInput: true };
const { localeError: inThai } = z.locales.th();

/** Gives what the schema makes of `given`, or refuses with its first complaint, in both languages. */
export function parseInput<Schema extends z.ZodMiniType>(
  schema: Schema,
  given: unknown,
): z.output<Schema> {
  const result = schema.safeParse(given, inEnglish);
  if (result.success) return result.data;
  const [issue] = result.error.issues as [z.core.$ZodIssue];
  const th = String(inThai(issue as z.core.$ZodRawIssue));
  throw invalidInput(issue.path.join('.') || 'payload', { th, en: issue.message });
}
