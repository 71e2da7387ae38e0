const segmenter = new Intl.Segmenter('th', { granularity: 'word' });
const INVISIBLE = /[\u200b\u2060\u00ad\ufeff]/g;

const patternOf = (word: string): RegExp =>
  new RegExp(word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+'), 'giu');

/** Thai has no spaces, so a word counts only where the dictionary starts and ends one. */
function withoutWord(text: string, word: string): string {
  const pattern = patternOf(word);
  if (text.search(pattern) < 0) return text;
  const edges = new Set([...segmenter.segment(text)].map(({ index }) => index)).add(text.length);
  return text.replace(pattern, (match: string, at: number) =>
    edges.has(at) && edges.has(at + match.length) ? ' ' : match,
  );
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
