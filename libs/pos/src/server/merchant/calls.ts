import { handle, type Handler } from '@krapao/http';
import { notifyMember } from '@krapao/member/server';
import { and, eq } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import {
  createKey,
  getIntegration,
  listEvents,
  resendEvent,
  revokeKey,
  setReturnUrl,
  setWebhook,
} from '../../contract/integration';
import { notice } from '../notices';
import type { PosContext } from '../ports';
import { apiKeys } from '../schema';
import { lockOwnStore, ownStore, withOwnersPin } from '../stores/as-owner';
import { updateStore } from '../stores/rows';
import { reachesLoopback, requireAddress } from '../webhooks/address';
import { readEvents, resend, saveWebhook } from '../webhooks/events';
import { issueKey, liveKeysOf } from './keys';

const originOf = (url: string | null): string | null => url && new URL(url).origin;

/** The owner's side of the merchant API. */
export const integrationCalls = (context: PosContext): Handler[] => [
  handle(getIntegration, async (request) => {
    const { id, webhookUrl, returnUrl, onlineSales } = await ownStore(request);
    const rows = await request.db.select().from(apiKeys).where(liveKeysOf(id)).orderBy(apiKeys.id);
    const keys = rows.map(({ id: keyId, name, ending, createdAt }) => ({
      keyId,
      name,
      ending,
      createdAt: createdAt.toISOString(),
    }));
    return { keys, webhookUrl, returnUrl, onlineSales };
  }),

  handle(createKey, (request) =>
    withOwnersPin(context.keys, request, async (tx, store) => {
      const key = await issueKey(tx, store.id, request.input.name);
      await notifyMember(tx, store.ownerId, notice('keyMade', { name: store.name }));
      return { key };
    }),
  ),

  handle(revokeKey, (request) =>
    request.db.transaction(async (tx) => {
      const { id } = await lockOwnStore(tx, request);
      const theKey = and(liveKeysOf(id), eq(apiKeys.id, request.input.keyId));
      const revoked = await tx
        .update(apiKeys)
        .set({ revokedAt: tx.now() })
        .where(theKey)
        .returning();
      if (revoked.length === 0) throw posErrors.refusal('key_not_found');
      return {};
    }),
  ),

  handle(setWebhook, (request) =>
    withOwnersPin(context.keys, request, (tx, store) =>
      saveWebhook(tx, context, store, request.input.url),
    ),
  ),

  handle(setReturnUrl, (request) =>
    withOwnersPin(context.keys, request, async (tx, store) => {
      const { url } = request.input;
      const returnUrl = url ? requireAddress(url, reachesLoopback(context.env)).href : null;
      // Staff allowed the site that they saw.
      const isSameSite =
        store.returnUrl === null || originOf(store.returnUrl) === originOf(returnUrl);
      await updateStore(tx, store, { returnUrl, onlineSales: store.onlineSales && isSameSite });
      return {};
    }),
  ),

  handle(listEvents, async (request) =>
    readEvents(request.db, (await ownStore(request)).id, request.input.cursor),
  ),

  handle(resendEvent, async (request) => {
    await request.db.transaction(async (tx) =>
      resend(tx, await lockOwnStore(tx, request), request.input.id),
    );
    return {};
  }),
];
