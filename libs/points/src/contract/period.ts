import * as z from 'zod/mini';

/** Each runs up to now, except last month. Without one, a report covers all time. */
export const PERIODS = ['month', 'last_month', '3_months', '12_months'] as const;
export type Period = (typeof PERIODS)[number];

export const period = z.optional(z.enum(PERIODS));
