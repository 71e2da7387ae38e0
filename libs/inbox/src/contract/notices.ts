import { appLink, cursor, defineCall, instant, language, nothing, pageOf } from '@krapao/protocol';
import * as z from 'zod/mini';

export const ALWAYS_PUSHED = ['security', 'money_out'] as const;
export const OPTIONAL_KINDS = ['money_in', 'purchases', 'account', 'social'] as const;
export type OptionalKind = (typeof OPTIONAL_KINDS)[number];

const id = z.int().check(z.positive());

const notice = z.object({
  id: z.int(),
  kind: z.enum([...ALWAYS_PUSHED, ...OPTIONAL_KINDS]),
  text: z.string(),
  link: z.nullable(appLink),
  unread: z.boolean(),
  at: instant,
});
export type KeptNotice = z.output<typeof notice>;

export const listNotices = defineCall({
  path: 'inbox/notices',
  summary: 'Every notice to the caller, newest first, whether or not LINE delivered it',
  access: 'member',
  readOnly: true,
  /** Without `language`, the texts are in the member's own. */
  input: z.object({ cursor, language: z.optional(language) }),
  output: pageOf(notice),
  errors: [],
  follows: ['money'],
});

export const MOST_UNREAD_COUNTED = 99;

export const countUnread = defineCall({
  path: 'inbox/unread',
  summary: 'How many notices the caller has not seen, up to 100',
  access: 'member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({ unread: z.int() }),
  errors: [],
  follows: ['money'],
});

export const markRead = defineCall({
  path: 'inbox/markRead',
  summary: 'Marks the caller’s notices as seen, up to and with this one',
  access: 'member',
  input: z.object({ upTo: id }),
  output: nothing,
  errors: [],
  makesStale: [countUnread],
});

const choices = {
  /** The kinds that stay in the inbox, and are not pushed. */
  muted: z.array(z.enum(OPTIONAL_KINDS)).check(z.maxLength(OPTIONAL_KINDS.length)),
  /** The chat tells their balance and points, to the LINE account that they have now. */
  tellsBalance: z.boolean(),
};
const preferences = z.object(choices);
export type Preferences = z.output<typeof preferences>;

export const getPreferences = defineCall({
  path: 'inbox/preferences',
  summary: 'Which kinds are pushed to the caller, and whether the chat tells their balance',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: preferences,
  errors: [],
});

export const setPreferences = defineCall({
  path: 'inbox/setPreferences',
  summary: 'Changes either of those. Money leaving and security are always pushed',
  access: 'member',
  input: z.partial(preferences),
  output: preferences,
  errors: [],
  makesStale: [getPreferences],
});

export const openBroadcast = defineCall({
  path: 'inbox/openMessage',
  summary: 'Counts the caller’s tap on a message to an audience, and gives where it leads',
  access: 'member',
  input: z.object({ id }),
  output: z.object({ link: appLink }),
  errors: [],
  makesStale: [],
});
