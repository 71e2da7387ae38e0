import {
  cursor,
  defineCall,
  doneOrAsked,
  editedVersion,
  instant,
  type Language,
  nothing,
  pageOf,
  text,
  version,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { byMarketing, quotaView } from './line-account';

export const LENGTHS = { title: 80, body: 500, button: 20, link: 300 } as const;
/** A purchase counts towards a message for this long after it was sent. */
export const SALES_DAYS = 7;

const id = z.int().check(z.positive());
const written = (most: number): z.ZodMiniObject<Record<Language, z.ZodMiniString<string>>> =>
  z.object({ th: text(most).check(z.minLength(1)), en: text(most).check(z.minLength(1)) });

const content = z.object({
  title: written(LENGTHS.title),
  body: written(LENGTHS.body),
  button: written(LENGTHS.button),
  /** A route of the app, with any query. */
  link: text(LENGTHS.link).check(z.regex(/^\/(?!\/)[!-~]*$/)),
  /** Null stands for every member. */
  audienceId: z.nullable(id),
});
export type BroadcastContent = z.output<typeof content>;

export const BROADCAST_STATES = [
  'draft',
  'scheduled',
  'sending',
  'sent',
  'stopped',
  'out_of_quota',
] as const;
export type BroadcastState = (typeof BROADCAST_STATES)[number];

const broadcast = z.extend(content, {
  id: z.int(),
  state: z.enum(BROADCAST_STATES),
  awaitsApproval: z.boolean(),
  sendAt: z.nullable(instant),
  /** How many LINE has accepted it for. */
  sent: z.int(),
  version,
});
export type BroadcastView = z.output<typeof broadcast>;

const reading = { ...byMarketing, readOnly: true } as const;

export const listBroadcasts = defineCall({
  ...reading,
  path: 'inboxConsole/messages',
  summary: 'Messages to an audience, newest first',
  input: z.object({ cursor }),
  output: pageOf(broadcast),
  errors: [],
  follows: ['queues'],
});

export const getBroadcast = defineCall({
  ...reading,
  path: 'inboxConsole/message',
  summary: 'One message',
  input: z.object({ id }),
  output: broadcast,
  errors: ['message_not_found'],
  follows: ['queues'],
});

export const getSendingTerms = defineCall({
  ...reading,
  path: 'inboxConsole/sendingTerms',
  summary: 'The audiences that a message can go to, and the quiet hours',
  input: nothing,
  output: z.object({
    audiences: z.array(z.object({ id: z.int(), name: z.string() })),
    quietFrom: z.int(),
    quietUntil: z.int(),
  }),
  errors: [],
});

export const estimateBroadcast = defineCall({
  ...reading,
  path: 'inboxConsole/estimate',
  summary: 'How many a message would reach now. Each costs one of the quota',
  input: z.object({ id }),
  output: z.object({ members: z.int(), reachable: z.int(), quota: quotaView }),
  errors: ['message_not_found'],
});

const sales = z.object({ buyers: z.int(), satang: z.int() });

export const getBroadcastResults = defineCall({
  ...reading,
  path: 'inboxConsole/results',
  summary: 'A message’s clicks, opt-outs and the sales that followed it',
  input: z.object({ id }),
  output: z.object({ clicks: z.int(), optOuts: z.int(), sales, salesAfterClick: sales }),
  errors: ['message_not_found'],
});

export const saveBroadcast = defineCall({
  ...byMarketing,
  path: 'inboxConsole/saveMessage',
  summary: 'Adds or changes a draft',
  harmless: 'A draft goes to nobody until a second person approves it',
  input: z.extend(content, { id: z.optional(id), version: editedVersion }),
  output: z.object({ id: z.int() }),
  errors: ['message_not_found', 'message_changed', 'audience_not_found', 'page_unknown'],
  makesStale: [listBroadcasts, getBroadcast, estimateBroadcast],
});

export const testBroadcast = defineCall({
  ...byMarketing,
  path: 'inboxConsole/testMessage',
  summary:
    'Sends a message, marked as a test and in both languages, to one member who takes marketing',
  harmless: 'It is marked as a test, audited, and limited to 20 a day',
  input: z.object({ id, mobile: text(40) }),
  output: nothing,
  errors: ['message_not_found', 'tester_not_found', 'quota_short', 'line_unavailable'],
  makesStale: [],
});

export const scheduleBroadcast = defineCall({
  ...byMarketing,
  path: 'inboxConsole/scheduleMessage',
  summary: 'Asks a second person to let a draft go, at a time or as soon as it is approved',
  secondPerson: ['inbox.send-message'],
  input: z.object({ id, sendAt: z.optional(z.iso.datetime({ offset: true })) }),
  output: doneOrAsked,
  errors: [
    'message_not_found',
    'message_changed',
    'quiet_hours',
    'time_out_of_range',
    'quota_short',
    'line_unavailable',
    'approval_pending',
  ],
  makesStale: [],
});

export const stopBroadcast = defineCall({
  ...byMarketing,
  path: 'inboxConsole/stopMessage',
  summary: 'Stops a message that is scheduled or being sent, for good',
  harmless: 'It only stops sending',
  input: z.object({ id }),
  output: nothing,
  errors: ['message_not_found', 'message_changed'],
  makesStale: [listBroadcasts, getBroadcast],
});
