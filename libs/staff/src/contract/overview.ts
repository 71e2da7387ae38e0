import { consoleLink, defineCall, instant, nothing, STAFF_ROLES, text } from '@krapao/protocol';
import * as z from 'zod/mini';

const words = z.object({ th: z.string(), en: z.string() });
const forAnyRole = { access: 'staff', roles: STAFF_ROLES, readOnly: true, errors: [] } as const;

export const listWaitingWork = defineCall({
  ...forAnyRole,
  path: 'staff/waitingWork',
  summary: 'Each queue of the caller’s roles in which something waits, the longest wait first',
  input: nothing,
  output: z.array(
    z.object({ label: words, link: consoleLink, count: z.int(), since: z.nullable(instant) }),
  ),
  follows: ['queues'],
});

const hit = z.object({ kind: words, title: words, link: consoleLink });
export type SearchHit = z.output<typeof hit>;

export const searchEverything = defineCall({
  ...forAnyRole,
  path: 'staff/search',
  summary:
    'The members, references and orders that match, of those that the caller’s roles may open',
  input: z.object({ search: text(200) }),
  output: z.array(hit),
});
