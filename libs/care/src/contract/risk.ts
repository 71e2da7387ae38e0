import type { CsvImport } from '@krapao/csv';
import { picture, TURNS } from '@krapao/media/contract';
import { defineCall, downloadLink, instant, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';

const forRisk = { access: 'staff', roles: ['risk'] } as const;
const forOfficers = { access: 'staff', roles: ['kyc', 'risk'] } as const;

export const TRIAL_MAX_DAYS = 30;

const rule = z.object({
  name: z.string(),
  title: localized(200),
  terms: z.array(
    z.object({
      key: z.string(),
      label: localized(500),
      kind: z.string(),
      value: z.number(),
      min: z.number(),
      max: z.number(),
    }),
  ),
});
export type RuleView = z.output<typeof rule>;

export const listRules = defineCall({
  ...forRisk,
  path: 'careRisk/rules',
  summary: 'The declared rules, with the settings in force',
  readOnly: true,
  input: nothing,
  output: z.array(rule),
  errors: [],
  follows: ['settings'],
});

const tally = z.object({ members: z.int(), withdrawals: z.int() });

export const tryRule = defineCall({
  ...forRisk,
  path: 'careRisk/tryRule',
  summary: 'Whom a rule would have hit in past days, with the settings in force and with others',
  readOnly: true,
  input: z.object({
    name: text(64),
    days: z.int().check(z.minimum(1), z.maximum(TRIAL_MAX_DAYS)),
    /** By the setting's key. One that is left out keeps its value. */
    values: z.record(z.string(), z.int()),
  }),
  output: z.object({
    present: tally,
    proposed: tally,
    /** Those who moved money in that time. */
    activeMembers: z.int(),
    /** Later than asked, where there were too many movements to replay. */
    from: instant,
    examples: z.array(z.object({ memberId: z.string(), at: instant, why: localized(2000) })),
  }),
  errors: [],
});

const faceCheck = z.object({
  checkId: z.string(),
  memberId: z.string(),
  name: localized(500),
  at: instant,
  score: z.nullable(z.number()),
});
export type FaceCheckRow = z.output<typeof faceCheck>;

export const listFaceChecks = defineCall({
  ...forOfficers,
  path: 'careFaces/list',
  summary: 'The face checks that wait for an officer, oldest first',
  readOnly: true,
  input: nothing,
  output: z.array(faceCheck),
  errors: [],
  follows: ['queues'],
});

export const getFacePhotos = defineCall({
  ...forOfficers,
  path: 'careFaces/photos',
  summary: 'A waiting face check’s photos, beside the verified selfie. Each view is audited',
  readOnly: true,
  input: z.object({ checkId: z.uuid() }),
  output: z.object({
    selfie: z.nullable(picture),
    frames: z.array(z.object({ turn: z.enum(TURNS), picture })),
  }),
  errors: ['case_changed'],
});

export const decideFaceCheck = defineCall({
  ...forOfficers,
  path: 'careFaces/decide',
  summary: 'Says whether a face check shows the member',
  harmless: 'The member still needs their LINE account and PIN, and stays within their limit',
  input: z.object({ checkId: z.uuid(), isSamePerson: z.boolean() }),
  output: nothing,
  errors: ['case_changed'],
  makesStale: [],
});

export const getLists = defineCall({
  ...forRisk,
  path: 'careRisk/lists',
  summary: 'How many entries each screening list has, and when it was imported',
  readOnly: true,
  input: nothing,
  output: z.array(
    z.object({ list: z.enum(['un', 'thai']), entries: z.int(), importedAt: instant }),
  ),
  errors: [],
});

export const LIST_IMPORT = {
  path: 'careRisk/importList',
  harmless: 'A list only opens cases, and each import is audited with what it removed',
  by: ['risk'],
  makesStale: [getLists],
} as const satisfies CsvImport;

export const REPORT_KINDS = ['threshold', 'suspicious'] as const;

export const getReportLink = defineCall({
  ...forRisk,
  path: 'careRisk/reportLink',
  summary: 'A link to a month’s threshold or suspicious transactions, as CSV',
  harmless: 'An audited view',
  input: z.object({
    kind: z.enum(REPORT_KINDS),
    month: z.string().check(z.regex(/^20\d\d-(0[1-9]|1[0-2])$/)),
  }),
  output: downloadLink,
  errors: [],
  makesStale: [],
});
