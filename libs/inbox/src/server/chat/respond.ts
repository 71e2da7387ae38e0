import type { Tx } from '@krapao/db';
import type { LineEvent, LineMessage } from '@krapao/messaging';
import { lt } from 'drizzle-orm';
import { OPT_OUT, optOut } from '../broadcasts/rows';
import { queueMenuOf } from '../menus/publish';
import { followers } from '../schema';
import { t } from '../texts';
import { answer, cardOf, greet, inviteToJoin, pointToApp, type Talk, withTopics } from './answers';
import { intentOf, TOPICS } from './intent';
import { handToStaff, takeQuestion, TO_STAFF, unsend } from './questions';

export const ASK = 'ask:';

/** Gives false for an event that is older than what we know. */
async function recordFollowing(
  tx: Tx,
  lineUserId: string,
  { type, timestamp }: LineEvent,
): Promise<boolean> {
  const news = { isFollowing: type === 'follow', changedAt: new Date(timestamp) };
  const changed = await tx
    .insert(followers)
    .values({ lineUserId, ...news })
    .onConflictDoUpdate({
      target: followers.lineUserId,
      set: news,
      setWhere: lt(followers.changedAt, news.changedAt),
    })
    .returning();
  return changed.length > 0;
}

async function stopMarketing(
  tx: Tx,
  talk: Talk,
  { timestamp }: LineEvent,
  broadcastId?: number,
): Promise<LineMessage | undefined> {
  if (talk.member && !(await optOut(tx, talk.member.id, new Date(timestamp), broadcastId)))
    return undefined;
  return cardOf(talk, t('chat.optedOut'), talk.voice.open(t('chat.open'), '/consents'));
}

async function respondToTap(
  tx: Tx,
  talk: Talk,
  event: LineEvent,
  data: string,
): Promise<LineMessage | undefined> {
  const topic = TOPICS.find((known) => data === ASK + known);
  if (topic) return withTopics(talk, await answer(tx, talk, topic));
  const [, action, id = ''] = /^([a-z-]+:)([\w.-]{1,100})$/.exec(data) ?? [];
  if (action === OPT_OUT && /^\d{1,15}$/.test(id))
    return stopMarketing(tx, talk, event, Number(id));
  return action === TO_STAFF && talk.member ? handToStaff(tx, talk, talk.member, id) : undefined;
}

async function respondToText(
  tx: Tx,
  talk: Talk,
  event: LineEvent,
  message: { id: string; text: string },
): Promise<LineMessage | undefined> {
  const intent = intentOf(message.text);
  if (intent === 'stop') return stopMarketing(tx, talk, event);
  if (intent) return withTopics(talk, await answer(tx, talk, intent));
  return talk.member ? takeQuestion(tx, talk, talk.member, message) : inviteToJoin(talk);
}

/** Does what an event calls for, and gives the reply. Nothing here moves money. */
export async function respond(
  tx: Tx,
  talk: Talk,
  event: LineEvent,
): Promise<LineMessage | undefined> {
  const {
    type,
    source: { type: place, userId },
    message,
  } = event;
  if (place !== 'user' || !userId) {
    // The rest of a group's talk is not meant for us.
    const intent = intentOf(message?.text ?? '');
    return intent && intent !== 'stop' && intent !== 'help' ? pointToApp(talk, intent) : undefined;
  }

  if (type === 'follow' || type === 'unfollow') {
    if (!(await recordFollowing(tx, userId, event)) || type === 'unfollow') return undefined;
    // LINE ignores the linking of a menu to someone who is not a friend yet.
    await queueMenuOf(tx, userId);
    return greet(talk);
  }
  if (event.unsend && talk.member) await unsend(tx, talk, talk.member, event.unsend.messageId);
  if (event.postback) return respondToTap(tx, talk, event, event.postback.data);
  if (!message) return undefined;
  if (message.text !== undefined)
    return respondToText(tx, talk, event, { id: message.id, text: message.text });
  return withTopics(talk, await answer(tx, talk, 'help'));
}
