import type { CsvImport } from '@krapao/csv';
import { cursor, defineCall, instant, localized, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import {
  between,
  byMarketing,
  figure,
  forMarketing,
  id,
  level,
  MAX_LEVELS,
  NAME_LENGTH,
  storeIds,
} from './fields';

const days = z.optional(between(1, 3650));

/** A member must meet every part that is given. */
export const audienceFilter = z.object({
  levels: z.optional(z.array(level).check(z.maxLength(MAX_LEVELS))),
  minSpendSatang: z.optional(figure(0)),
  maxSpendSatang: z.optional(figure(0)),
  boughtWithinDays: days,
  /** They have bought before, but not in this many days. */
  lapsedDays: days,
  birthMonth: z.optional(between(1, 12)),
  joinedWithinDays: days,
  joinedOverDays: days,
  verified: z.optional(z.boolean()),
});
export type AudienceFilter = z.output<typeof audienceFilter>;

/** `filter` is null for an imported list. */
const audienceRow = z.object({
  id,
  name: z.string(),
  filter: z.nullable(audienceFilter),
  createdAt: instant,
});
export type AudienceRow = z.output<typeof audienceRow>;

export const listAudiences = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/audiences',
  summary: 'Saved audiences, newest first',
  input: z.object({ cursor }),
  output: pageOf(audienceRow),
});

export const countAudience = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/countAudience',
  summary: 'How many members a saved audience, or a filter, has now',
  input: z.object({ id: z.optional(id), filter: z.optional(audienceFilter) }),
  output: z.object({ members: z.int() }),
});

const named = z.object({ id: z.int(), name: localized(200) });

export const getChoices = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/choices',
  summary: 'What a campaign or a reward can refer to',
  input: nothing,
  output: z.object({
    audiences: z.array(named),
    coupons: z.array(named),
    categories: z.array(named),
    levels: z.array(named),
    holdoutBasisPoints: z.int(),
  }),
});
export type Choices = z.output<typeof getChoices.output>;

export const searchStores = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/stores',
  summary: 'Stores by id, or verified ones by a part of their name',
  input: z.object({ search: z.optional(text(200)), ids: z.optional(storeIds) }),
  output: z.array(z.object({ id: z.string(), name: z.string() })),
});

export const createAudience = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/createAudience',
  summary: 'Saves a filter. It never changes, since campaigns were approved for it',
  harmless: 'An audience gets nothing until a campaign for it is approved',
  input: z.object({ name: text(NAME_LENGTH).check(z.minLength(1)), filter: audienceFilter }),
  output: z.object({ id }),
  errors: [],
  makesStale: [listAudiences, getChoices],
});

export const AUDIENCE_IMPORT = {
  path: 'loyaltyConsole/importAudience',
  harmless: 'An audience gets nothing until a campaign for it is approved',
  by: ['marketing'],
  makesStale: [listAudiences, getChoices],
} as const satisfies CsvImport;
