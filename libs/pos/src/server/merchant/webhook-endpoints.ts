import { text } from '@krapao/protocol';
import { cursor, pageOf } from '@krapao/protocol';
import * as z from 'zod/mini';
import { webAddress, webhookEvent } from '../../contract/integration';
import type { PosContext } from '../ports';
import { readEvents, resend, saveWebhook } from '../webhooks/events';
import { type Endpoint, postOnce, repeatable } from './endpoint';
import { lockMerchantStore } from './keys';

export const webhookEndpoints = (context: PosContext): Endpoint[] => [
  repeatable(
    'PUT',
    {
      path: '/webhook',
      summary: 'Sets where webhooks go, and gives their signing secret. Null ends both',
      input: z.object({ url: webAddress }),
      output: z.object({ url: webAddress, secret: z.nullable(z.string()) }),
      errors: ['address_not_allowed'],
    },
    ({ db, merchant, input }) =>
      db.transaction(async (tx) =>
        saveWebhook(tx, context, await lockMerchantStore(tx, merchant), input.url),
      ),
  ),

  repeatable(
    'GET',
    {
      path: '/events',
      summary: 'The webhooks of the last 30 days, newest first',
      input: z.object({ cursor }),
      output: pageOf(webhookEvent),
      errors: [],
    },
    ({ db, merchant, input }) => readEvents(db, merchant.storeId, input.cursor),
  ),

  postOnce(
    {
      path: '/events/:id/resend',
      summary: 'Sends a webhook again',
      input: z.object({ id: text(64) }),
      output: webhookEvent,
      errors: ['event_not_found', 'no_webhook'],
    },
    { commit: (tx, { store, input }) => resend(tx, store, input.id) },
  ),
];
