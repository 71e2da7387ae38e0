import {
  type AppLink,
  type CardContent,
  flexCard,
  type FlexMessage,
  type Language,
  type LineAction,
  type Localized,
} from '@krapao/protocol';
import { currentBrand } from '@krapao/texts';
import type { Context } from './context';

/** Makes cards under the brand, in one language. */
export interface Voice {
  language: Language;
  say(text: Localized): string;
  card(content: CardContent): FlexMessage;
  open(label: Localized, link: AppLink): LineAction;
}

export function voiceOf({ linkTo }: Context, language: Language): Voice {
  return {
    language,
    say: (text) => text[language],
    card: (content) => flexCard(currentBrand(), language, content),
    open: (label, link) => ({ type: 'uri', label: label[language], uri: linkTo(link) }),
  };
}
