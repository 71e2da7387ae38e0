import { type Brand, NEUTRALS } from './brand';
import type { Language } from './fields';

/** What a tap in LINE does. A card that a member shares may hold only `uri`. */
export type LineAction =
  | { type: 'uri'; label: string; uri: string }
  | { type: 'message'; label: string; text: string }
  | { type: 'postback'; label: string; data: string; displayText?: string };

export interface FlexMessage {
  type: 'flex';
  /** What a notification and the list of chats show. */
  altText: string;
  contents: object;
}

export interface CardContent {
  altText: string;

  caption?: string;
  title?: string;
  amount?: string;
  text?: string;
  rows?: { label: string; value?: string }[];
  smallPrint?: string;
  /** The first is the main one. */
  buttons: LineAction[];
}

const ALT_TEXT_LENGTH = 1500;

/** LINE refuses an empty text, so one is left out. */
const words = (text: string | undefined, style: object): object[] =>
  text ? [{ type: 'text', text, wrap: true, ...style }] : [];

const box = (layout: 'vertical' | 'horizontal', contents: object[], style?: object): object => ({
  type: 'box',
  layout,
  contents,
  ...style,
});

const row = (label: string, value: string): object =>
  box('horizontal', [
    ...words(label, { size: 'sm', color: NEUTRALS.muted, flex: 2 }),
    ...words(value, { size: 'sm', align: 'end', flex: 4 }),
  ]);

/** The one shape of our Flex messages: receipts, answers, offers and requests for money. */
export function flexCard(
  { name, colors }: Brand,
  language: Language,
  { rows = [], buttons, ...card }: CardContent,
): FlexMessage {
  const header = [
    box('vertical', words(name[language], { color: NEUTRALS.surface, weight: 'bold' }), {
      paddingAll: 'lg',
    }),
    box('vertical', [], { height: '4px', backgroundColor: colors.secondary }),
  ];
  const body = [
    ...words(card.caption, { size: 'sm', color: NEUTRALS.muted }),
    ...words(card.title, { size: 'lg', weight: 'bold' }),
    ...words(card.amount, { size: 'xxl', weight: 'bold', color: colors.primary }),
    ...words(card.text, { size: 'md' }),
    ...rows.flatMap(({ label, value }) => (value ? row(label, value) : [])),
    ...words(card.smallPrint, { size: 'xs', color: NEUTRALS.muted }),
  ];
  const footer = buttons.map((action, index) => ({
    type: 'button',
    style: index === 0 ? 'primary' : 'link',
    color: colors.primary,
    height: 'sm',
    action,
  }));
  return {
    type: 'flex',
    altText: card.altText.slice(0, ALT_TEXT_LENGTH).replace(/[\ud800-\udbff]$/, ''),
    contents: {
      type: 'bubble',
      header: box('vertical', header, { backgroundColor: colors.primary, paddingAll: 'none' }),
      body: box('vertical', body, { spacing: 'sm' }),
      ...(footer.length > 0 && { footer: box('vertical', footer, { spacing: 'sm' }) }),
    },
  };
}
