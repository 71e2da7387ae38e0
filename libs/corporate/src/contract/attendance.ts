import { defineCall, instant, localized, nothing, pageOf } from '@krapao/protocol';
import * as z from 'zod/mini';
import { LAPSED_ERRORS } from './errors';

const between = (min: number, max: number): z.ZodMiniNumber<number> =>
  z.number().check(z.minimum(min), z.maximum(max));

const stamp = z.object({
  direction: z.enum(['in', 'out']),
  latitude: between(-90, 90),
  longitude: between(-180, 180),
  accuracyMetres: between(0, 40_000_000),
});
export type Stamp = z.output<typeof stamp>;

const check = z.extend(stamp, { id: z.int(), at: instant, name: localized(500) });
export type Check = z.output<typeof check>;

export const getShift = defineCall({
  path: 'corporate/shift',
  summary: 'Since when the caller has been checked in, and whether they may check in',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ since: z.nullable(instant), mayCheckIn: z.boolean() }),
  errors: ['not_joined'],
});
export type Shift = z.output<typeof getShift.output>;

export const listChecks = defineCall({
  path: 'corporate/checks',
  summary: 'The caller’s or their team’s check-ins and check-outs, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({
    of: z.enum(['mine', 'team']),
    cursor: z.optional(z.string().check(z.regex(/^\d{1,15}$/))),
  }),
  output: pageOf(check),
  errors: ['not_joined'],
});

export const checkInOrOut = defineCall({
  path: 'corporate/check',
  summary: 'Checks in or out, at the server’s time and the phone’s position',
  access: 'member',
  input: stamp,
  output: nothing,
  errors: ['not_joined', 'already_in', 'not_in', ...LAPSED_ERRORS],
  makesStale: [getShift, listChecks],
});
