import type { Keys } from '@krapao/keys';
import { withoutTitle } from '@krapao/member/contract';
import { type Member, revealIdentity } from '@krapao/member/server';
import { cleanTyped } from '@krapao/thai';

/** Someone on a list. */
export interface Entry {
  reference: string;
  name: string;
  /** As the list gives it, to help staff tell namesakes apart. */
  born: string;
  marks: string[];
}

function wordsOf(name: string): string[] {
  return withoutTitle(name)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’`ʻʿ]/g, '')
    .split(/[^\p{L}\p{M}]+/u)
    .filter(Boolean);
}

const markOf = (words: string[]): string => `name ${words.toSorted().join(' ')}`;

/**
 * Titles, case, accents, punctuation and the order of words make no difference. A long name also
 * matches by its first and last word, as a form with two fields gets it. One word alone matches nobody.
 */
export function marksOfName(name: string): string[] {
  const words = wordsOf(name);
  if (words.length < 2) return [];
  return [...new Set([markOf(words), markOf([...words.slice(0, 1), ...words.slice(-1)])])];
}

/** A citizen id or a passport number, of any country. */
export function marksOfNumber(keys: Keys, number: string): string[] {
  const clean = cleanTyped(number)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
  return clean.length < 5 ? [] : [`number ${keys.hash('screening', clean)}`];
}

export function marksOfMember(keys: Keys, member: Member): string[] {
  return [
    ...marksOfName(`${member.firstNameTh} ${member.lastNameTh}`),
    ...marksOfName(`${member.firstNameEn} ${member.lastNameEn}`),
    ...marksOfNumber(keys, revealIdentity(keys, member)?.number ?? ''),
  ];
}
