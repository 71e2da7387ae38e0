import { defineCall, instant, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const MAX_LENGTHS = { name: 200, description: 500, detail: 2000 } as const;

export const TOOL_ROUTES = {
  chat: '/ai/gemini_chat',
  search: '/ai/{product}_search',
  vision: '/ai/gemini_vision_pro',
  document: '/ai/{product}_document',
  audio: '/ai/{product}_audio',
  speech: '/ai/text_to_speech',
  picture: '/text_to_image',
  restyle: '/image_to_image',
  background: '/replace_background_relight',
  video: '/generate_video',
} as const;
export type Tool = keyof typeof TOOL_ROUTES;
export const TOOLS = Object.keys(TOOL_ROUTES) as Tool[];

export const rowId = z.int32();

export const promptTexts = {
  name: localized(MAX_LENGTHS.name),
  description: localized(MAX_LENGTHS.description),
  detail: localized(MAX_LENGTHS.detail),
};

/** A member's own texts stand in both languages. */
const prompt = z.object({
  /** `library-<id>`, `own-<id>` or `shared-<token>`. */
  key: z.string(),
  ...promptTexts,
  tool: z.enum(TOOLS),
  uses: z.int(),
  createdAt: instant,
  /** Set where it is the caller's. */
  own: z.optional(z.object({ id: rowId, folderId: rowId, sharedKey: z.nullable(z.string()) })),
});
export type Prompt = z.output<typeof prompt>;

const category = z.object({
  id: rowId,
  parentId: z.nullable(rowId),
  name: localized(200),
  prompts: z.int(),
});
export type Category = z.output<typeof category>;

const folder = z.object({ id: rowId, name: z.string(), prompts: z.int() });
export type Folder = z.output<typeof folder>;

const reading = { access: 'member', readOnly: true } as const;
const byKey = z.object({ key: text(60) });

export const getShelves = defineCall({
  ...reading,
  path: 'promptBook/shelves',
  summary: 'The library’s categories, and the caller’s folders',
  input: nothing,
  output: z.object({ categories: z.array(category), folders: z.array(folder) }),
  errors: [],
});

export const listPrompts = defineCall({
  ...reading,
  path: 'promptBook/prompts',
  summary: 'The prompts of a subcategory, or of one of the caller’s folders',
  input: z.object({ in: z.enum(['category', 'folder']), id: rowId }),
  output: z.object({ name: localized(200), prompts: z.array(prompt) }),
  errors: ['shelf_not_found'],
});

export const searchPrompts = defineCall({
  ...reading,
  path: 'promptBook/search',
  summary: 'The caller’s and the library’s prompts that hold every word of a text',
  input: z.object({ text: text(200) }),
  output: z.array(prompt),
  errors: [],
});

export const getPrompt = defineCall({
  ...reading,
  path: 'promptBook/prompt',
  summary: 'One prompt of the library’s, of the caller’s, or that was shared',
  input: byKey,
  output: prompt,
  errors: ['prompt_not_found'],
});

export const countUse = defineCall({
  path: 'promptBook/countUse',
  summary: 'Counts that a prompt was copied or used',
  access: 'member',
  input: byKey,
  output: nothing,
  errors: ['prompt_not_found'],
  makesStale: [],
});
