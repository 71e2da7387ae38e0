import { defineCall, instant, localized, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { level } from './fields';

const levelView = z.object({
  level,
  name: localized(80),
  /** Net spend in twelve months. */
  fromSatang: z.int(),
  /** Of the points on shop goods, in hundredths: 150 is one and a half times. */
  multiplier: z.int(),
  benefits: localized(2000),
});
export type Level = z.output<typeof levelView>;

export const getStanding = defineCall({
  path: 'loyalty/standing',
  summary: 'The caller’s level, spend and the way to the next',
  access: 'member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({
    level,
    spendSatang: z.int(),
    /** Null at the first level. */
    reviewAt: z.nullable(instant),
    levels: z.array(levelView),
  }),
  errors: [],
  follows: ['money'],
});
export type Standing = z.output<typeof getStanding.output>;
