import type { Queryable } from '@krapao/db';
import type { Member } from '@krapao/member/server';
import type { LineMessage } from '@krapao/messaging';
import type { AppLink, LineAction, Localized } from '@krapao/protocol';
import { dateText, localize } from '@krapao/texts';
import { formatBaht, formatHundredths } from '@krapao/thai';
import type { Voice } from '../cards';
import type { Context } from '../context';
import { readPreferences } from '../notices/calls';
import { t } from '../texts';
import { type Topic, TOPICS } from './intent';

const COUPONS_NAMED = 5;

/** Whom we answer. */
export interface Talk {
  context: Context;
  voice: Voice;
  /** Only an active member, and never in a group. */
  member?: Member;
}

const SCREENS = {
  balance: '/gcard',
  points: '/report',
  coupons: '/my_coupons',
  order: '/purchase_history',
  help: '/help',
} as const satisfies Record<Topic, AppLink>;

export function cardOf({ voice }: Talk, text: Localized, ...buttons: LineAction[]): LineMessage {
  return voice.card({ altText: voice.say(text), text: voice.say(text), buttons });
}

export const postback = ({ say }: Voice, label: Localized, data: string): LineAction => ({
  type: 'postback',
  label: say(label),
  data,
  displayText: say(label),
});

export function withTopics({ voice: { say } }: Talk, message: LineMessage): LineMessage {
  const items = TOPICS.map((topic) => {
    const label = say(t(`chat.topics.${topic}`));
    return { type: 'action' as const, action: { type: 'message' as const, label, text: label } };
  });
  return { ...message, quickReply: { items } };
}

/** It tells nothing, so it suits a group and anyone whom we do not know. */
export const pointToApp = (talk: Talk, topic: Topic): LineMessage =>
  cardOf(talk, t('chat.seeInApp'), talk.voice.open(t('chat.open'), SCREENS[topic]));

export const inviteToJoin = (talk: Talk, text = t('chat.joinFirst')): LineMessage =>
  cardOf(talk, text, talk.voice.open(t('chat.join'), '/'));

export function greet(talk: Talk): LineMessage {
  if (!talk.member) return inviteToJoin(talk, t('chat.greetGuest'));
  return withTopics(
    talk,
    cardOf(talk, t('chat.greetMember'), talk.voice.open(t('chat.open'), '/')),
  );
}

async function tellBalance(
  db: Queryable,
  talk: Talk,
  member: Member,
  topic: 'balance' | 'points',
): Promise<LineMessage> {
  const { context, voice } = talk;
  const open = voice.open(t('chat.open'), SCREENS[topic]);
  if (!(await readPreferences(db, member)).tellsBalance)
    return cardOf(
      talk,
      t('chat.balanceIsPrivate'),
      open,
      voice.open(t('chat.allow'), '/inbox?show=settings'),
    );
  const held = await (topic === 'balance' ? context.usableBalance : context.usablePoints)?.(
    db,
    member.id,
  );
  if (held === undefined) return pointToApp(talk, topic);
  const caption = voice.say(t(`chat.usable.${topic}`));
  const amount = topic === 'balance' ? formatBaht(held) : formatHundredths(held);
  return voice.card({ altText: `${caption} ${amount}`, caption, amount, buttons: [open] });
}

export async function answer(db: Queryable, talk: Talk, topic: Topic): Promise<LineMessage> {
  const { context, voice, member } = talk;
  if (topic === 'help')
    return cardOf(
      talk,
      t('chat.help'),
      voice.open(t('chat.open'), '/'),
      voice.open(t('chat.topics.help'), SCREENS.help),
    );
  if (!member) return inviteToJoin(talk);
  if (topic === 'balance' || topic === 'points') return tellBalance(db, talk, member, topic);

  if (topic === 'coupons') {
    // Names and no codes, which anyone who holds the phone could spend.
    const coupons = (await context.usableCoupons?.(db, member.id)) ?? [];
    const names = localize((language) =>
      coupons
        .slice(0, COUPONS_NAMED)
        .map(({ name }) => `• ${name[language]}`)
        .join('\n'),
    );
    const text =
      coupons.length > 0
        ? t('chat.coupons', { coupons: coupons.length, names })
        : t('chat.noCoupons');
    return cardOf(talk, text, voice.open(t('chat.open'), SCREENS.coupons));
  }

  const order = await context.lastOrderOf?.(db, member.id);
  if (!order) return cardOf(talk, t('chat.noOrder'), voice.open(t('chat.shop'), '/products'));
  const text = t('chat.order', {
    day: dateText(order.placedAt),
    status: t(`chat.orderStatus.${order.status}`),
  });
  return cardOf(talk, text, voice.open(t('chat.open'), order.link));
}
