import type { LineMessage } from '@krapao/messaging';
import type { Language } from '@krapao/protocol';
import { voiceOf } from '../cards';
import { postback } from '../chat/answers';
import type { Context } from '../context';
import type { Broadcast } from '../schema';
import { t } from '../texts';
import { OPT_OUT } from './rows';

/** A multicast is the same for all, so the app counts the tap once it knows who is there. */
export function broadcastMessage(
  context: Context,
  broadcast: Broadcast,
  language: Language,
  { isTest = false } = {},
): LineMessage {
  const { id, title, body, button, link } = broadcast;
  const voice = voiceOf(context, language);
  const caption = isTest ? voice.say(t('broadcast.test')) : undefined;
  return voice.card({
    altText: [caption, title[language], body[language]].filter(Boolean).join('\n'),
    caption,
    title: title[language],
    text: body[language],
    buttons: [
      voice.open(button, isTest ? link : `/inbox?message=${id}`),
      postback(voice, t('broadcast.optOut'), OPT_OUT + id),
    ],
  });
}
