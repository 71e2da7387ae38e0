import type { Language } from '@krapao/protocol';
import words from './words.json';

export const TOPICS = ['balance', 'points', 'coupons', 'order', 'help'] as const;
export type Topic = (typeof TOPICS)[number];

/** Anything longer has more to say than a keyword, and is for staff. */
const LONGEST_QUESTION = 40;
const THAI = /[ก-๙]/;

/** Without what people type in many ways: case, punctuation, tone marks and drawn-out letters. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()

    .replaceAll(/[\u0e47-\u0e4c'’]/g, '')
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    // Two of the first are often typed for the second.
    .replaceAll(/[เแ]/g, '_')
    .replaceAll(/(.)\1+/gu, '$1');

/** One letter added, left out or wrong, or two swapped. */
function isNear(typed: string, word: string): boolean {
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const matchFrom = (inTyped: number, inWord: number): boolean =>
    typed.slice(at + inTyped) === word.slice(at + inWord);
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at] && matchFrom(2, 2);
  return isSwap || matchFrom(1, 0) || matchFrom(0, 1) || matchFrom(1, 1);
}

function mentions(typed: string, list: string[], { forgiving = true } = {}): boolean {
  return list.map(plain).some((word) => {
    // Thai has no spaces between words.
    if (THAI.test(word)) return typed.replaceAll(' ', '').includes(word);
    return typed
      .split(' ')
      .some((one) => one === word || (forgiving && word.length > 4 && isNear(one, word)));
  });
}

/** What a message asks for. Undefined for anything else, a complaint about a balance included. */
export function intentOf(text: string): Topic | 'stop' | undefined {
  if (text.length > LONGEST_QUESTION) return undefined;
  const typed = plain(text);
  // Alone, since "stop my card" is no wish to opt out.
  if (words.stop.map(plain).includes(typed.replaceAll(' ', ''))) return 'stop';
  if (mentions(typed, words.complaint, { forgiving: false })) return undefined;
  // "Points balance" asks for points.
  return (['points', 'coupons', 'order', 'balance', 'help'] as const).find((topic) =>
    mentions(typed, words[topic]),
  );
}

export function languageOf(text: string): Language | undefined {
  if (THAI.test(text)) return 'th';
  return /[a-z]/i.test(text) ? 'en' : undefined;
}
