import {
  cursor,
  defineCall,
  instant,
  localized,
  memberId,
  nothing,
  pageOf,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { asset, messageText } from './fields';

const forLookUp = { access: 'staff', roles: ['support', 'finance', 'risk'] } as const;

const timelineItem = z.object({
  key: z.string(),
  at: instant,
  kind: z.enum(['transaction', 'payment', 'order', 'notice', 'security', 'staff', 'note', 'case']),
  title: localized(5000),
  detail: z.optional(localized(5000)),
  reference: z.optional(z.string()),
  amount: z.optional(z.int()),
  asset: z.optional(asset),
  paymentId: z.optional(z.string()),
  action: z.optional(z.string()),
});
export type TimelineItem = z.output<typeof timelineItem>;

const standing = z.object({
  accounts: z.array(
    z.object({
      accountId: z.int(),
      name: localized(200),
      asset,
      status: z.enum(['open', 'frozen', 'retired', 'closed']),
      balance: z.int(),
      available: z.int(),
      holds: z.array(z.object({ reason: localized(200), amount: z.int() })),
    }),
  ),
  limitSatang: z.int(),
  spentSatang: z.int(),
});
export type MemberStanding = z.output<typeof standing>;

export const getMemberStanding = defineCall({
  ...forLookUp,
  path: 'careConsole/standing',
  summary:
    'A member’s balances and holds in every asset, and their daily limit. Each view is audited',
  readOnly: true,
  input: z.object({ memberId }),
  output: standing,
  errors: ['member_not_found'],
});

export const getTimeline = defineCall({
  ...forLookUp,
  path: 'careConsole/timeline',
  summary: 'All that happened to a member, newest first. Each view is audited',
  readOnly: true,
  input: z.object({ memberId, cursor }),
  output: pageOf(timelineItem),
  errors: ['member_not_found'],
});

export const addNote = defineCall({
  ...forLookUp,
  path: 'careConsole/addNote',
  summary: 'Keeps a note on a member, which they never see',
  harmless: 'It moves nothing',
  input: z.object({ memberId, text: messageText }),
  output: nothing,
  errors: ['member_not_found'],
  makesStale: [getTimeline],
});
