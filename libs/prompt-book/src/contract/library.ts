import { version, editedVersion, defineCall, localized, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { promptTexts, rowId, TOOLS } from './book';

const forEditors = { access: 'staff', roles: ['shop'], output: nothing } as const;

const category = z.object({
  id: rowId,
  version,
  parentId: z.nullable(rowId),
  name: localized(200),
});
export type LibraryCategory = z.output<typeof category>;

const content = { categoryId: rowId, ...promptTexts, tool: z.enum(TOOLS) };
const prompt = z.object({ id: rowId, version, ...content, uses: z.int() });
export type LibraryPrompt = z.output<typeof prompt>;

export const getLibrary = defineCall({
  ...forEditors,
  path: 'promptBookConsole/library',
  summary: 'The whole library',
  readOnly: true,
  input: nothing,
  output: z.object({ categories: z.array(category), prompts: z.array(prompt) }),
  errors: [],
});

export const saveCategory = defineCall({
  ...forEditors,
  path: 'promptBookConsole/saveCategory',
  summary: 'Adds a category, or with an id renames it',
  harmless: 'Content',
  input: z.extend(category, { id: z.optional(rowId), version: editedVersion }),
  errors: ['wrong_level'],
  makesStale: [getLibrary],
});

export const saveLibraryPrompt = defineCall({
  ...forEditors,
  path: 'promptBookConsole/savePrompt',
  summary: 'Adds a prompt to the library, or with an id changes it',
  harmless: 'Content',
  input: z.object({ id: z.optional(rowId), version: editedVersion, ...content }),
  errors: ['wrong_level'],
  makesStale: [getLibrary],
});

export const removeFromLibrary = defineCall({
  ...forEditors,
  path: 'promptBookConsole/remove',
  summary: 'Removes a prompt or an empty category',
  harmless: 'Content',
  input: z.object({ kind: z.enum(['category', 'prompt']), id: rowId }),
  errors: ['category_in_use'],
  makesStale: [getLibrary],
});
