import * as z from 'zod/mini';
import { defineCall } from './call';
import { text } from './fields';

export const MOST_READS_TOGETHER = 20;

/** Calls that are marked `quick`, each with its input. */
export const askedReads = z
  .array(z.object({ path: text(200), input: z.unknown() }))
  .check(z.maxLength(MOST_READS_TOGETHER));

/** In the order asked. One that was refused is null, and says why when it is made alone. */
export const readAnswers = z.array(z.nullable(z.object({ data: z.unknown() })));

export type AskedReads = z.output<typeof askedReads>;
export type ReadAnswers = z.output<typeof readAnswers>;

export const requestReads = defineCall({
  path: 'request/reads',
  summary: 'Makes several quick reads in one round trip',
  access: 'line-or-member',
  readOnly: true,
  input: z.object({ reads: askedReads }),
  output: z.object({ answers: readAnswers }),
  errors: [],
});
