import { fileId, picture, storedDocument } from '@krapao/media/contract';
import { instant, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const jobStatus = z.enum(['waiting', 'running', 'done', 'stopped', 'cancelled', 'failed']);
export type JobStatus = z.output<typeof jobStatus>;
export const isActive = (status: JobStatus): boolean =>
  status === 'waiting' || status === 'running';

export const toolOptions = z.record(text(50), z.union([text(10_000), z.number(), z.boolean()]));
export type ToolOptions = z.output<typeof toolOptions>;

export const shownFile = z.object({
  id: fileId,
  name: z.string(),
  /** Of a file that the server has shown. */
  purpose: z.optional(z.string()),
  picture: z.optional(picture),
  document: z.optional(storedDocument),
});
export type ShownFile = z.output<typeof shownFile>;

const grounding = z.object({
  sources: z.array(z.object({ title: z.string(), url: z.string() })),
  /** Google's own HTML, which its terms have us show. */
  suggestions: z.optional(z.string()),
});
export type Grounding = z.output<typeof grounding>;

const failure = z.object({
  code: z.string(),
  details: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type Failure = z.output<typeof failure>;

export const shownJob = z.object({
  id: z.string(),
  /** Whose work it is. In a chat, that depends on what the question needed. */
  tool: z.string(),
  status: jobStatus,
  prompt: z.string(),
  options: toolOptions,
  text: z.string(),
  model: z.nullable(z.string()),
  grounding: z.nullable(grounding),
  results: z.array(shownFile),
  /** Pictures that were ordered, and neither made nor charged. */
  missing: z.int(),
  failure: z.nullable(failure),
  /** Its place in the thread, from 1. */
  number: z.int(),
  parentId: z.nullable(z.string()),
  /** What a question in a chat read. A `carried` file came with an earlier one. */
  files: z.array(z.extend(shownFile, { carried: z.boolean() })),
  /** Among the turns that follow the same one, oldest first and from 1. */
  version: z.object({
    place: z.int(),
    count: z.int(),
    previousId: z.nullable(z.string()),
    nextId: z.nullable(z.string()),
  }),
  /** The job that read it aloud. */
  speechId: z.nullable(z.string()),
  priceHundredths: z.int(),
  chargedHundredths: z.int(),
  createdAt: instant,
});
export type ShownJob = z.output<typeof shownJob>;
