import { text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const id = z.int().check(z.positive());

/** Text that must be there in both languages. */
export function written(
  maxLength: number,
): z.ZodMiniObject<Record<'th' | 'en', z.ZodMiniString<string>>> {
  const filled = text(maxLength).check(z.minLength(1));
  return z.object({ th: filled, en: filled });
}
