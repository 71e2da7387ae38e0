import { editedVersion, defineCall, localized, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { exampleFields, examplesToEdit } from './examples';

const forAdmin = { access: 'staff', roles: ['admin'], errors: [] } as const;

export const settingKeyOf = (tool: string, name: string): string => `ai.tools.${tool}.${name}`;

export const listToolSettings = defineCall({
  ...forAdmin,
  path: 'aiConsole/tools',
  summary: 'Every AI tool with its switch and rates, and the settings that they share',
  readOnly: true,
  input: nothing,
  output: z.object({
    tools: z.array(
      z.object({
        id: z.string(),
        name: localized(200),
        on: z.boolean(),
        hasProvider: z.boolean(),
        rates: z.array(z.object({ name: z.string(), hundredths: z.int(), per: localized(200) })),
      }),
    ),
    shared: z.array(
      z.object({
        key: z.string(),
        label: localized(200),
        value: z.union([z.string(), z.number(), z.boolean()]),
      }),
    ),
  }),
  follows: ['settings'],
});

export const getUsage = defineCall({
  ...forAdmin,
  roles: ['finance'],
  path: 'aiConsole/usage',
  summary: 'A month’s jobs, credit earned and providers’ cost, by tool',
  readOnly: true,
  input: z.object({ month: z.string().check(z.regex(/^20\d\d-(0[1-9]|1[0-2])$/)) }),
  output: z.array(
    z.object({
      tool: z.string(),
      name: localized(200),
      members: z.int(),
      delivered: z.int(),
      failed: z.int(),
      cancelled: z.int(),
      earnedHundredths: z.number(),
      costSatang: z.number(),
    }),
  ),
});

export const listAllExamples = defineCall({
  ...forAdmin,
  path: 'aiConsole/examples',
  summary: 'Every example',
  readOnly: true,
  input: nothing,
  output: examplesToEdit,
});

export const saveExample = defineCall({
  ...forAdmin,
  path: 'aiConsole/saveExample',
  summary: 'Publishes an example, or changes one',
  harmless: 'Content',
  input: z.extend(exampleFields, { id: z.optional(z.int32()), version: editedVersion }),
  output: nothing,
  errors: ['file_not_found'],
  makesStale: [listAllExamples],
});

export const removeExample = defineCall({
  ...forAdmin,
  path: 'aiConsole/removeExample',
  summary: 'Removes an example',
  harmless: 'Content',
  input: z.object({ id: z.int32() }),
  output: nothing,
  makesStale: [listAllExamples],
});
