import { defineCall, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import {
  getPrompt,
  getShelves,
  listPrompts,
  MAX_LENGTHS,
  rowId,
  searchPrompts,
  TOOLS,
} from './book';

export const MOST = { folders: 50, prompts: 500 } as const;

const written = (maxLength: number): z.ZodMiniString<string> =>
  text(maxLength).check(z.minLength(1));
const byId = z.object({ id: rowId });
const STANDING = ['account_locked', 'account_terminated'] as const;
const FOLDER_ERRORS = [
  'folder_name_exists',
  'too_many_folders',
  'shelf_not_found',
  ...STANDING,
] as const;

export const saveFolder = defineCall({
  path: 'promptBook/saveFolder',
  summary: 'Adds a folder, or with an id renames it',
  access: 'member',
  input: z.object({ id: z.optional(rowId), name: written(MAX_LENGTHS.name) }),
  output: byId,
  errors: FOLDER_ERRORS,
  makesStale: [getShelves],
});

export const deleteFolder = defineCall({
  path: 'promptBook/deleteFolder',
  summary: 'Deletes one of the caller’s folders, with its prompts',
  access: 'member',
  input: byId,
  output: nothing,
  errors: ['shelf_not_found'],
  makesStale: [getShelves, listPrompts, searchPrompts, getPrompt],
});

export const savePrompt = defineCall({
  path: 'promptBook/savePrompt',
  summary: 'Adds a prompt, or with an id changes it',
  access: 'member',
  input: z.object({
    id: z.optional(rowId),
    /** An id, or the name of a folder to make for it. */
    folder: z.union([rowId, written(MAX_LENGTHS.name)]),
    name: written(MAX_LENGTHS.name),
    description: text(MAX_LENGTHS.description),
    detail: written(MAX_LENGTHS.detail),
    tool: z.enum(TOOLS),
  }),
  output: byId,
  errors: ['prompt_name_exists', 'too_many_prompts', 'prompt_not_found', ...FOLDER_ERRORS],
  makesStale: [getShelves, listPrompts, searchPrompts, getPrompt],
});

export const deletePrompt = defineCall({
  path: 'promptBook/deletePrompt',
  summary: 'Deletes one of the caller’s prompts',
  access: 'member',
  input: byId,
  output: nothing,
  errors: ['prompt_not_found'],
  makesStale: [getShelves, listPrompts, searchPrompts, getPrompt],
});

export const sharePrompt = defineCall({
  path: 'promptBook/share',
  summary: 'Gives one of the caller’s prompts a link, or ends it',
  access: 'member',
  input: z.object({ id: rowId, shared: z.boolean() }),
  output: nothing,
  errors: ['prompt_not_found'],
  makesStale: [getPrompt],
});
