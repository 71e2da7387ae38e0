import innocentPhrases from './innocent-phrases.json';

const segmenter = new Intl.Segmenter('th', { granularity: 'word' });
const INVISIBLE = /[\u200b\u2060\u00ad\ufeff]/g;

const patternOf = (word: string): RegExp =>
  new RegExp(word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+'), 'giu');

/** The dictionary parts these everyday phrases, and so lays bare a word that staff may have listed. */
const INNOCENT = innocentPhrases.map(patternOf);

/** Where a word may start or end. Thai has no spaces, so a dictionary says. */
function edgesOf(text: string): Set<number> {
  const edges = new Set([...segmenter.segment(text)].map(({ index }) => index)).add(text.length);
  // A hyphen joins the syllables of a romanised name, as in Siri-porn.
  for (const { index } of text.matchAll(/(?<=[a-z])-(?=[a-z])/gi)) {
    edges.delete(index);
    edges.delete(index + 1);
  }
  return edges;
}

/** Whether the text between two places is only a part of an innocent phrase, or cuts into one. */
function isExcused(text: string, start: number, end: number): boolean {
  return INNOCENT.some((pattern) =>
    [...text.matchAll(pattern)].some(({ index, 0: { length } }) => {
      const overlaps = index < end && start < index + length;
      return overlaps && (index < start || end < index + length);
    }),
  );
}

function withoutWord(text: string, word: string): string {
  const pattern = patternOf(word);
  if (text.search(pattern) < 0) return text;
  const edges = edgesOf(text);
  return text.replace(pattern, (match: string, start: number) => {
    const end = start + match.length;
    return edges.has(start) && edges.has(end) && !isExcused(text, start, end) ? ' ' : match;
  });
}

/** `list` is as staff type it, between commas or on lines. `cleaned` passes this check. */
export function findForbidden(prompt: string, list: string): { found: string[]; cleaned: string } {
  const words = list.split(/[,\n]/).flatMap((word) => word.trim() || []);
  const found = new Set<string>();
  let text = prompt.replace(INVISIBLE, '');
  for (let before = ''; before !== text;) {
    before = text;
    for (const word of words) {
      const rest = withoutWord(text, word);
      if (rest !== text) found.add(word);
      text = rest;
    }
  }
  return { found: [...found], cleaned: text.replace(/ {2,}/g, ' ').trim() };
}
