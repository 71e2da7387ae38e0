import * as z from 'zod/mini';

export const id = z.int().check(z.positive());
export const byId = z.object({ id });
export const bilingual = z.object({ th: z.string(), en: z.string() });

export const MAX_QUANTITY = 99;
export const MAX_CART_LINES = 50;
export const quantity = z.int().check(z.positive(), z.maximum(MAX_QUANTITY));

/** Lines that each name another variant. */
export function linesOf<Line extends z.ZodMiniType<{ variantId: number }>>(
  line: Line,
): z.ZodMiniArray<Line> {
  return z.array(line).check(
    z.minLength(1),
    z.maxLength(MAX_CART_LINES),
    z.refine(
      (lines) => new Set(lines.map(({ variantId }) => variantId)).size === lines.length,
      'names a variant twice',
    ),
  );
}
