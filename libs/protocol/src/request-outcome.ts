import * as z from 'zod/mini';
import { defineCall } from './call';
import { text } from './fields';

export const requestOutcome = defineCall({
  path: 'request/outcome',
  summary: 'Gives the result of the request sent under an idempotency key, or withdraws the key',
  access: 'member',
  repeatable: true,
  whileConfined: true,
  input: z.object({ idempotencyKey: text(200) }),
  output: z.object({ done: z.boolean(), result: z.unknown() }),
  errors: [],
  makesStale: [],
});
