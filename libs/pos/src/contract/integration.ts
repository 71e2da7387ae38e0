import { cursor, defineCall, instant, nothing, pageOf, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { OWNER_PIN_ERRORS } from './errors';
import { byStore } from './stores';
import { rowId } from './team';

export const MOST_KEYS = 10;
export const EVENT_TYPES = [
  'charge.paid',
  'charge.refunded',
  'charge.cancelled',
  'charge.expired',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export const webAddress = z.nullable(text(500));

export const webhookEvent = z.object({
  id: z.string(),
  type: z.enum(EVENT_TYPES),
  chargeId: z.string(),
  status: z.enum(['pending', 'delivered', 'failed']),
  attempts: z.int(),
  /** An HTTP status, `blocked` for an address that is not public, or `unreachable`. */
  lastAnswer: z.nullable(z.string()),
  nextAttemptAt: z.nullable(instant),
  createdAt: instant,
});
export type WebhookEvent = z.output<typeof webhookEvent>;

const integration = z.object({
  keys: z.array(
    z.object({ keyId: z.int(), name: z.string(), ending: z.string(), createdAt: instant }),
  ),
  webhookUrl: z.nullable(z.string()),
  returnUrl: z.nullable(z.string()),
  onlineSales: z.boolean(),
});
export type Integration = z.output<typeof integration>;

export const getIntegration = defineCall({
  path: 'posBackend/integration',
  summary: 'A store’s API keys and addresses',
  access: 'member',
  readOnly: true,
  input: byStore,
  output: integration,
  errors: ['store_not_found'],
});

export const listEvents = defineCall({
  path: 'posBackend/events',
  summary: 'A store’s webhooks, newest first',
  access: 'member',
  readOnly: true,
  input: z.extend(byStore, { cursor }),
  output: pageOf(webhookEvent),
  errors: ['store_not_found'],
});

const changing = { access: 'member', makesStale: [getIntegration] } as const;

export const createKey = defineCall({
  ...changing,
  path: 'posBackend/createKey',
  summary: 'Makes a key to the merchant API, and shows it this once',
  input: z.extend(byStore, { name: text(60).check(z.minLength(1)), pinCode }),
  output: z.object({ key: z.string() }),
  errors: ['too_many_keys', ...OWNER_PIN_ERRORS],
});

export const revokeKey = defineCall({
  ...changing,
  path: 'posBackend/revokeKey',
  summary: 'Stops a key from working',
  input: z.extend(byStore, { keyId: rowId }),
  output: nothing,
  errors: ['store_not_found', 'key_not_found'],
});

export const setWebhook = defineCall({
  ...changing,
  path: 'posBackend/setWebhook',
  summary: 'Sets where a store’s webhooks go, and gives their signing secret. Null ends both',
  input: z.extend(byStore, { url: webAddress, pinCode }),
  output: z.object({ secret: z.nullable(z.string()) }),
  errors: ['address_not_allowed', ...OWNER_PIN_ERRORS],
});

export const setReturnUrl = defineCall({
  ...changing,
  path: 'posBackend/setReturnUrl',
  summary: 'Registers where a website’s buyers go back to. Staff must allow another site afresh',
  input: z.extend(byStore, { url: webAddress, pinCode }),
  output: nothing,
  errors: ['address_not_allowed', ...OWNER_PIN_ERRORS],
});

export const resendEvent = defineCall({
  path: 'posBackend/resendEvent',
  summary: 'Sends a webhook again',
  access: 'member',
  input: z.extend(byStore, { id: text(64) }),
  output: nothing,
  errors: ['store_not_found', 'event_not_found', 'no_webhook'],
  makesStale: [listEvents],
});
