import type { Db, Tx } from '@krapao/db';
import { defineJob, enqueue, onJob, type Worker } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { findMember } from '@krapao/member/server';
import type { LineApi, LineEvent, LineMessage } from '@krapao/messaging';
import { and, eq, not } from 'drizzle-orm';
import { voiceOf } from '../cards';
import type { Context } from '../context';
import { chatEvents } from '../schema';
import { t } from '../texts';
import { cardOf, pointToApp, type Talk } from './answers';
import { languageOf } from './intent';
import { respond } from './respond';

const EVENT_PURPOSE = 'chat-event';
const REPLY_PURPOSE = 'chat-reply';

/** Both are queued encrypted: an event holds what a member typed, and a reply may hold a balance. */
const eventJob = defineJob<{ sealed: string }>('inbox.chat-event');
const replyJob = defineJob<{ sealed: string }>('inbox.chat-reply');

/** Only stores and queues, so that LINE has its answer in time. An event that we have had is dropped. */
export async function acceptEvents(tx: Tx, keys: Keys, events: LineEvent[]): Promise<void> {
  // In one order, so that two deliveries which overlap cannot deadlock.
  const ids = [...new Set(events.map(({ webhookEventId }) => webhookEventId))].sort();
  const fresh = await tx
    .insert(chatEvents)
    .values(ids.map((id) => ({ id, at: tx.now() })))
    .onConflictDoNothing()
    .returning();
  const waiting = new Set(fresh.map(({ id }) => id));
  for (const event of events)
    if (waiting.delete(event.webhookEventId))
      await enqueue(tx, eventJob, { sealed: keys.encrypt(EVENT_PURPOSE, JSON.stringify(event)) });
}

async function talkOf(
  db: Db,
  context: Context,
  { source, message }: LineEvent,
): Promise<Talk & { isBarred: boolean }> {
  const found =
    source.type === 'user' && source.userId
      ? await findMember(db, { lineUserId: source.userId })
      : undefined;
  const voice = voiceOf(context, languageOf(message?.text ?? '') ?? found?.language ?? 'th');
  const isActive = found?.status === 'active';
  return {
    context,
    voice,
    member: isActive ? found : undefined,
    isBarred: Boolean(found) && !isActive,
  };
}

/** It asks LINE and the bank, so it runs before the transaction. A slip pays once however often it is checked. */
async function checkPicture(
  db: Db,
  talk: Talk,
  { message }: LineEvent,
): Promise<LineMessage | undefined> {
  const {
    context: { payments, line },
    member,
    voice,
  } = talk;
  if (!member || message?.type !== 'image' || message.contentProvider?.type !== 'line')
    return undefined;
  const picture = {
    memberId: member.id,
    key: `chat ${message.id}`,
    read: () => line.readContent(message.id),
  };
  const checked = await payments.checkSentPicture(db, picture);
  return cardOf(
    talk,
    t(`chat.slip.${checked?.outcome ?? 'none'}`),
    voice.open(t('chat.open'), checked?.route ?? '/card_history'),
  );
}

async function handleEvent(db: Db, context: Context, event: LineEvent): Promise<void> {
  const isWaiting = and(eq(chatEvents.id, event.webhookEventId), not(chatEvents.handled));
  if ((await db.$count(chatEvents, isWaiting)) === 0) return;
  const talk = await talkOf(db, context, event);
  const isOurs = event.mode !== 'standby';
  if (!isOurs && (event.message || event.postback)) return;
  const aboutPicture = await checkPicture(db, talk, event);

  await db.transaction(async (tx) => {
    if (
      (await tx.update(chatEvents).set({ handled: true }).where(isWaiting).returning()).length === 0
    )
      return;
    const usual = aboutPicture ?? (await respond(tx, talk, event));
    if (!usual || !event.replyToken || !isOurs) return;
    // The app tells a locked member why, once they have shown who they are.
    const reply = [event.replyToken, [talk.isBarred ? pointToApp(talk, 'help') : usual]];
    await enqueue(tx, replyJob, {
      sealed: context.keys.encrypt(REPLY_PURPOSE, JSON.stringify(reply)),
    });
  });
}

/** A token lives a minute and works once, so a refusal means too late or already answered. */
async function sendReply({ line, keys }: Context, sealed: string): Promise<void> {
  const reply = JSON.parse(keys.decrypt(REPLY_PURPOSE, sealed)) as Parameters<LineApi['reply']>;
  await line.reply(...reply).catch((error: unknown) => {
    if (!String(error).includes('Invalid reply token')) throw error;
  });
}

export const chatWorkers = (context: Context): Worker[] => [
  onJob(
    eventJob,
    ({ sealed }, { db }) =>
      handleEvent(
        db,
        context,
        JSON.parse(context.keys.decrypt(EVENT_PURPOSE, sealed)) as LineEvent,
      ),
    { concurrency: 8, retries: 4, timeoutSeconds: 120 },
  ),
  onJob(replyJob, ({ sealed }) => sendReply(context, sealed), { concurrency: 8, retries: 3 }),
];
