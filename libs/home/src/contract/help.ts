import { version, editedVersion, defineCall, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { id, written } from './fields';

const content = {
  position: z.int().check(z.minimum(0), z.maximum(9999)),
  question: written(200),
  answer: written(2000),
};

const article = z.object({ id, ...content });
export type HelpArticle = z.output<typeof article> & { version?: string };

export const listHelp = defineCall({
  path: 'home/help',
  summary: 'The questions and answers',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(article),
  errors: [],
});

const forSupport = { access: 'staff', roles: ['support'], errors: [] } as const;

export const listHelpForStaff = defineCall({
  ...listHelp,
  ...forSupport,
  path: 'homeConsole/help',
  output: z.array(z.extend(article, { version })),
});

export const saveHelp = defineCall({
  ...forSupport,
  path: 'homeConsole/saveHelp',
  summary: 'Adds a question and its answer, or with an id changes them',
  harmless: 'Content',
  input: z.object({ id: z.optional(id), version: editedVersion, ...content }),
  output: nothing,
  makesStale: [listHelpForStaff],
});

export const deleteHelp = defineCall({
  ...forSupport,
  path: 'homeConsole/deleteHelp',
  summary: 'Deletes a question',
  harmless: 'Content',
  input: z.object({ id }),
  output: nothing,
  makesStale: [listHelpForStaff],
});
