import * as z from 'zod/mini';

// PostgreSQL has no year 0000, and nothing here happens outside this millennium.
const inOurTime = z.startsWith('2', 'must be in the years 2000 to 2999');

/** A day that somebody chose, as `2024-06-16`. */
export const calendarDay = z.iso.date().check(inOurTime);

/** Likewise a time, with its offset. */
export const chosenTime = z.iso.datetime({ offset: true }).check(inOurTime);
