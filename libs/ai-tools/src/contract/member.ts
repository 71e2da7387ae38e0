import { appPath, defineCall, instant, language, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { GOALS } from './pictures/goals';
import { CATEGORIES, ICONS } from './tools/tool';

export const listedTool = z.object({
  id: z.string(),
  path: appPath,
  category: z.enum(CATEGORIES),
  icon: z.optional(z.enum(ICONS)),
  name: localized(200),
  about: localized(200),
  /** These three are a picture tool's. */
  goal: z.optional(z.enum(GOALS)),
  model: z.optional(z.string()),
  sample: z.optional(localized(200)),
  rates: z.array(z.object({ name: z.string(), hundredths: z.int(), per: localized(200) })),
  hasAlternativeRates: z.optional(z.boolean()),
  /** Why this member cannot use it now. */
  barred: z.nullable(z.enum(['unavailable', 'adults_only'])),
});
export type ListedTool = z.output<typeof listedTool>;

const forMember = { access: 'member', errors: [] } as const;

export const listTools = defineCall({
  ...forMember,
  path: 'aiService/tools',
  summary: 'Every AI tool, with its rates',
  readOnly: true,
  input: nothing,
  output: z.array(listedTool),
  follows: ['money'],
});

export const MAX_INSTRUCTIONS_CHARACTERS = 1000;

const preferences = z.object({
  /** Null answers in the language of the question. */
  answerLanguage: z.nullable(language),
  toLine: z.boolean(),
  /** What every conversation is told, such as who the member is and how to answer. */
  instructions: text(MAX_INSTRUCTIONS_CHARACTERS),
});
export type Preferences = z.output<typeof preferences>;

export const getStanding = defineCall({
  ...forMember,
  path: 'aiService/standing',
  summary: 'The credit that the caller can spend, and their plan, storage and preferences',
  readOnly: true,
  input: nothing,
  output: z.object({
    credit: z.array(z.object({ name: localized(200), hundredths: z.int() })),
    proUntil: z.nullable(instant),
    canClaimWelcome: z.boolean(),
    storage: z.object({ usedBytes: z.number(), maxMb: z.number() }),
    preferences,
  }),
  follows: ['money', 'files'],
});

export const savePreferences = defineCall({
  ...forMember,
  path: 'aiService/savePreferences',
  summary: 'Sets the language of answers, standing instructions, and whether results go to LINE',
  errors: ['forbidden_words'],
  input: z.partial(preferences),
  output: nothing,
  makesStale: [getStanding],
});
