import { randomBytes } from 'node:crypto';
import type { Queryable, Tx } from '@krapao/db';
import { beforeCursor, countAgainstLimit, PHONE_PAGE, type Platform, toPage } from '@krapao/http';
import { defineJob, enqueue } from '@krapao/jobs';
import type { Page } from '@krapao/protocol';
import { and, desc, eq } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import type { WebhookEvent } from '../../contract/integration';
import { newId } from '../new-id';
import type { Store } from '../schema';
import { updateStore } from '../stores/rows';
import { reachesLoopback, requireAddress } from './address';
import { events } from './schema';

export const SECRET_PURPOSE = 'webhook-secret';
const RESENDS = { name: 'webhook-resends', max: 120, windowSeconds: 3600 };

export const deliverJob = defineJob<{ id: string }>('pos.deliver-webhook');

type EventRow = typeof events.$inferSelect;

function viewEvent({
  id,
  type,
  chargeId,
  attempts,
  lastAnswer,
  delivered,
  nextAttemptAt,
  createdAt,
}: EventRow): WebhookEvent {
  const ending = delivered ? 'delivered' : 'failed';
  return {
    id,
    type,
    chargeId,
    attempts,
    lastAnswer,
    status: nextAttemptAt ? 'pending' : ending,
    nextAttemptAt: nextAttemptAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}

export async function queueEvent(
  tx: Tx,
  event: Pick<EventRow, 'storeId' | 'chargeId' | 'type' | 'body'>,
): Promise<void> {
  const id = newId('msg');
  await tx.insert(events).values({ ...event, id, createdAt: tx.now(), nextAttemptAt: tx.now() });
  await enqueue(tx, deliverJob, { id });
}

export async function readEvents(
  db: Queryable,
  storeId: string,
  cursor?: string,
): Promise<Page<WebhookEvent>> {
  const rows = await db
    .select()
    .from(events)
    .where(and(eq(events.storeId, storeId), beforeCursor(events.serial, cursor)))
    .orderBy(desc(events.serial))
    .limit(PHONE_PAGE + 1);
  const page = toPage(rows, PHONE_PAGE, ({ serial }) => serial);
  return { ...page, items: page.items.map(viewEvent) };
}

/** Under the same id, so that a receiver can tell that it is a repeat. */
export async function resend(tx: Tx, store: Store, id: string): Promise<WebhookEvent> {
  const [event] = await tx
    .update(events)
    .set({ nextAttemptAt: tx.now(), delivered: false })
    .where(and(eq(events.id, id), eq(events.storeId, store.id)))
    .returning();
  if (!event) throw posErrors.refusal('event_not_found');
  if (!store.webhookUrl) throw posErrors.refusal('no_webhook');
  await countAgainstLimit(tx, `store:${store.id}`, RESENDS);
  await enqueue(tx, deliverJob, { id });
  return viewEvent(event);
}

/** The secret lasts as long as the address stays the same. */
export async function saveWebhook(
  tx: Tx,
  { keys, env }: Platform,
  store: Store,
  typed: string | null,
): Promise<{ url: string | null; secret: string | null }> {
  const url = typed ? requireAddress(typed, reachesLoopback(env)).href : null;
  if (url === store.webhookUrl && store.sealedWebhookSecret)
    return { url, secret: keys.decrypt(SECRET_PURPOSE, store.sealedWebhookSecret) };
  const secret = url && `whsec_${randomBytes(32).toString('base64')}`;
  await updateStore(tx, store, {
    webhookUrl: url,
    sealedWebhookSecret: secret && keys.encrypt(SECRET_PURPOSE, secret),
  });
  return { url, secret };
}
