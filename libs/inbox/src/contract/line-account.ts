import * as z from 'zod/mini';
import { defineCall, instant, nothing } from '@krapao/protocol';

export const byMarketing = { access: 'staff', roles: ['marketing'] } as const;

export const quotaView = z.object({
  /** Null where the plan has no limit, or LINE has not been asked yet. */
  limit: z.nullable(z.int()),
  used: z.int(),
  /** The last of the month's messages, which only security notices may use. */
  reserve: z.int(),
  /** What is left besides the reserve. */
  room: z.nullable(z.int()),
  checkedAt: z.nullable(instant),
});
export type QuotaView = z.output<typeof quotaView>;

export const getLineAccount = defineCall({
  ...byMarketing,
  path: 'inboxConsole/lineAccount',
  summary: 'The month’s quota, and when the rich menus were last published',
  readOnly: true,
  input: nothing,
  output: z.object({
    quota: quotaView,
    menus: z.object({
      state: z.enum(['none', 'publishing', 'published', 'outdated']),
      publishedAt: z.nullable(instant),
    }),
  }),
  errors: [],
  follows: ['queues'],
});

export const previewMenus = defineCall({
  ...byMarketing,
  path: 'inboxConsole/menuPictures',
  summary: 'The rich menus as the brand draws them now, as data addresses',
  readOnly: true,
  input: nothing,
  output: z.object({ guest: z.string(), member: z.string() }),
  errors: [],
});

export const publishMenus = defineCall({
  ...byMarketing,
  path: 'inboxConsole/publishMenus',
  summary: 'Sends both rich menus to LINE, and links every member to theirs',
  harmless: 'The menus are drawn from the brand, and lead only to the app',
  input: nothing,
  output: nothing,
  errors: ['line_unavailable'],
  makesStale: [getLineAccount],
});
