import { cleanTyped } from '@krapao/thai';

const MAX_TERMS = 8;
const words = new Intl.Segmenter('th', { granularity: 'word' });

/* eslint-disable texts/no-inline-thai -- These are letters, and no message. */
/** Evens out what looks alike but is typed differently: two เ for แ, and ํ with า for ำ. */
const fold = (text: string): string =>
  cleanTyped(text)
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('เเ', 'แ')
    .replace(/([่-๋]?)ํ([่-๋]?)า/g, '$1$2ำ')
    .replace(/ำ([่-๋])/g, '$1ำ');

/* eslint-enable texts/no-inline-thai */

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]/gu, '');

function runsOf(text: string, length: number): string[] {
  const letters = [...text];
  return letters.slice(length - 1).map((_, at) => letters.slice(at, at + length).join(''));
}

/** Text without its spaces, and each run of two or three letters in it for the index. */
export function searchFields(texts: string[]): { searchText: string; searchGrams: string[] } {
  const parts = [...new Set(texts.map((text) => lettersOf(fold(text))))];
  const grams = parts.flatMap((part) => [...runsOf(part, 2), ...runsOf(part, 3)]);
  return { searchText: parts.join(' '), searchGrams: [...new Set(grams)] };
}

/** What a product must all contain. Thai is cut into words, so that their order does not matter. */
export function termsOf(search: string): string[] {
  const terms = fold(search)
    .split(' ')
    .flatMap((typed) => {
      if (!/[ก-๛]/.test(typed)) return [lettersOf(typed)];
      const pieces = [...words.segment(typed)].map(({ segment }) => lettersOf(segment));
      // A lone letter means a word that the dictionary lacks, or one that is half typed.
      return pieces.some(({ length }) => length === 1) ? [lettersOf(typed)] : pieces;
    });
  return [...new Set(terms.filter(Boolean))].slice(0, MAX_TERMS);
}

export const gramsOf = (terms: string[]): string[] =>
  terms.flatMap((term) => runsOf(term, [...term].length > 2 ? 3 : 2));
