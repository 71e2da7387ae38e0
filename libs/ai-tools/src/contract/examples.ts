import { fileId } from '@krapao/media/contract';
import { version, defineCall, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { toolOptions } from './shown-job';

export const TOPICS = ['everyday', 'shop', 'study', 'travel'] as const;

export const exampleFields = z.object({
  tool: text(50),
  topic: z.enum(TOPICS),
  title: localized(100),
  prompt: localized(2000),
  options: toolOptions,
  fileId: z.nullable(fileId),
  /** The picture that the tool was given. */
  beforeFileId: z._default(z.nullable(fileId), null),
  /** A picture tool's latest featured example with a picture takes the place of our drawing. */
  featured: z._default(z.boolean(), true),
});

const example = z.extend(exampleFields, { id: z.int() });
export type Example = z.output<typeof example> & { version?: string };
export const examples = z.array(example);
export const examplesToEdit = z.array(z.extend(example, { version }));

export const listExamples = defineCall({
  path: 'aiService/examples',
  summary: 'The examples that staff have published',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: examples,
  errors: [],
});
