import type { Tx } from '@krapao/db';
import type { Member } from '@krapao/member/server';
import type { LineMessage } from '@krapao/messaging';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import { questions } from '../schema';
import { t } from '../texts';
import { cardOf, postback, type Talk, withTopics } from './answers';

export const QUESTION_PURPOSE = 'chat-question';
export const TO_STAFF = 'to-staff:';
const LONGEST_KEPT = 2000;
const MOST_AN_HOUR = 30;

const storable = (text: string): string =>
  text.slice(0, LONGEST_KEPT).replaceAll(/[\0\p{Cs}]/gu, '');

/** Puts a kept question into the member's case, once. */
export async function handToStaff(
  tx: Tx,
  talk: Talk,
  member: Member,
  id: string,
): Promise<LineMessage> {
  const {
    context: { cases, keys },
    voice,
  } = talk;
  const isTheirs = and(eq(questions.id, id), eq(questions.memberId, member.id));
  const [question] = await tx.select().from(questions).where(isTheirs).for('no key update');
  if (!cases || !question?.text) {
    const text = question?.entryId ? t('chat.alreadyWithStaff') : t('chat.typeAgain');
    return cardOf(talk, text, voice.open(t('chat.open'), '/cases'));
  }
  const { number, link, entryId } = await cases.write(
    tx,
    member.id,
    keys.decrypt(QUESTION_PURPOSE, question.text),
  );
  await tx.update(questions).set({ text: null, entryId }).where(isTheirs);
  return cardOf(talk, t('chat.withStaff', { number }), voice.open(t('chat.open'), link));
}

/** Offers to pass it to staff. While they already have a case from the chat, it goes there at once. */
export async function takeQuestion(
  tx: Tx,
  talk: Talk,
  member: Member,
  message: { id: string; text: string },
): Promise<LineMessage | undefined> {
  const {
    context: { cases, keys },
    voice,
  } = talk;
  if (!cases) return withTopics(talk, cardOf(talk, t('chat.help')));
  const lately = and(
    eq(questions.memberId, member.id),
    gt(questions.at, addMs(tx.now(), -HOUR_MS)),
  );
  if ((await tx.$count(questions, lately)) >= MOST_AN_HOUR)
    return cardOf(talk, t('chat.tooMany'), voice.open(t('chat.open'), '/cases'));

  const { id } = message;
  const text = keys.encrypt(QUESTION_PURPOSE, storable(message.text));
  const kept = await tx
    .insert(questions)
    .values({ id, memberId: member.id, text, at: tx.now() })
    .onConflictDoNothing()
    .returning();
  // Its unsending has overtaken it.
  if (kept.length === 0) return undefined;
  if (await cases.hasOpen(tx, member.id)) return handToStaff(tx, talk, member, id);
  return withTopics(
    talk,
    cardOf(talk, t('chat.offerStaff'), postback(voice, t('chat.toStaff'), TO_STAFF + id)),
  );
}

/** Erases our copy, and leaves a mark in case the message itself is still on its way. */
export async function unsend(tx: Tx, { context }: Talk, member: Member, id: string): Promise<void> {
  const [question] = await tx
    .insert(questions)
    .values({ id, memberId: member.id, at: tx.now() })
    .onConflictDoUpdate({
      target: questions.id,
      set: { text: null },
      setWhere: eq(questions.memberId, member.id),
    })
    .returning();
  if (question?.entryId) await context.cases?.unsay(tx, question.entryId, member.language);
}
