import { calendarDay, localized, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const id = z.int().check(z.positive());
export const byId = z.object({ id });
export const MAX_LEVELS = 4;
/** From 0, which every member has. */
export const level = z.int().check(z.minimum(0), z.maximum(MAX_LEVELS - 1));

export const between = (min: number, max: number): z.ZodMiniInt =>
  z.int().check(z.minimum(min), z.maximum(max));
/** Up to a hundred million baht or points, in hundredths. */
export const figure = (min: number): z.ZodMiniInt => between(min, 10_000_000_000);

/** In Bangkok. */
export const day = calendarDay;
export const NAME_LENGTH = 80;
const oneName = text(NAME_LENGTH).check(z.minLength(1));
export const name = z.object({ th: oneName, en: oneName });
export const DETAILS_LENGTH = 300;
export const details = localized(DETAILS_LENGTH);
export const storeIds = z.array(z.guid()).check(z.maxLength(200));

export const byMarketing = { access: 'staff', roles: ['marketing'] } as const;
export const forMarketing = { ...byMarketing, readOnly: true, errors: [] } as const;

/** For a rule between fields, which the form shows beside `field`. */
export const rule = <Value>(
  field: string,
  message: string,
  holds: (value: Value) => boolean,
): z.core.$ZodCheck<Value> => z.refine<Value>(holds, { path: [field], message });
