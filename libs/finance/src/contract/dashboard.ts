import {
  consoleLink,
  cursor,
  defineCall,
  instant,
  pageOf,
  STAFF_ROLES,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { ASSETS, dayRange, words } from './fields';

export const FIGURE_GROUPS = ['members', 'owed', 'volume', 'revenue', 'costs', 'ai'] as const;

const forAnyRole = {
  access: 'staff',
  roles: STAFF_ROLES,
  readOnly: true,
  errors: ['range_backwards'],
} as const;

const figure = z.object({
  key: z.string(),
  group: z.enum(FIGURE_GROUPS),
  label: words,
  /** An asset's figures are in hundredths. */
  unit: z.enum(['count', ...ASSETS]),
  /** It sums others of its group. */
  isTotal: z.boolean(),
  value: z.int(),
  /** In as many days just before. */
  previous: z.int(),
  /** One for each of the `bars`. */
  series: z.array(z.int()),
  previousSeries: z.array(z.int()),
});
export type FigureView = z.output<typeof figure>;

export const getDashboard = defineCall({
  ...forAnyRole,
  path: 'finance/dashboard',
  summary: 'The figures that the caller’s roles may see, against the period before',
  input: dayRange,
  output: z.object({ previous: dayRange, bars: z.array(dayRange), figures: z.array(figure) }),
});

const figureRow = z.object({
  id: z.string(),
  at: z.nullable(instant),
  title: words,
  reference: z.string(),
  link: z.nullable(consoleLink),
  value: z.int(),
});
export type FigureRow = z.output<typeof figureRow>;

export const listFigureRows = defineCall({
  ...forAnyRole,
  path: 'finance/figureRows',
  summary: 'The rows that add up to a figure of the dashboard',
  input: z.extend(dayRange, { key: text(120), cursor }),
  output: pageOf(figureRow),
});
