import * as z from 'zod/mini';
import { defineCall } from './call';
import { text } from './fields';

export const requestOutcome = defineCall({
  path: 'request/outcome',
  summary: 'Whether the request sent under an idempotency key went through, and its result',
  access: 'member',
  readOnly: true,
  input: z.object({ idempotencyKey: text(200) }),
  output: z.object({ done: z.boolean(), result: z.unknown() }),
  errors: [],
});
