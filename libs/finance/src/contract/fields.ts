import { calendarDay } from '@krapao/protocol';
import * as z from 'zod/mini';

export const ASSETS = ['baht', 'points', 'credit'] as const;
export const asset = z.enum(ASSETS);
export const words = z.object({ th: z.string(), en: z.string() });
export const month = z
  .string()
  .check(z.regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'must be a month, as 2026-12'));

export const FORMATS = ['csv', 'xlsx'] as const;

/** Bangkok days, both included. */
export const dayRange = z.object({ from: calendarDay, to: calendarDay });
export type DayRange = z.output<typeof dayRange>;

export const forFinance = { access: 'staff', roles: ['finance'], errors: [] } as const;
export const readByFinance = { ...forFinance, readOnly: true } as const;
