import * as z from 'zod/mini';

/** The cursor of a list that is paged by a number. */
export const numberCursor = z.optional(z.string().check(z.regex(/^\d{1,15}$/)));
export const rowId = z.int().check(z.positive());
