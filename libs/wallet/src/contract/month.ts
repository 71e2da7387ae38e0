import * as z from 'zod/mini';

/** A calendar month in Bangkok, as `2024-06`. */
export const month = z.string().check(z.regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'must be as 2024-06'));
