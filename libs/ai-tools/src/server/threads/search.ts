import { cleanTyped } from '@krapao/thai';
import { sql, type SQL } from 'drizzle-orm';
import type { ThreadRow } from '../../contract';
import { type Job, threads } from '../schema';

const MAX_WORDS = 8;
const AROUND = { before: 24, after: 60 };
const THAI_ZERO = 0x0e50;
// Markdown's bold and a zero-width space may stand inside unspaced Thai.
const UNSEEN = '[*\\u200b]*';

const dictionary = new Intl.Segmenter('th', { granularity: 'word' });

/** Letters that are typed in two ways and look the same. */
// eslint-disable-next-line texts/no-inline-thai -- These are letters, and no message.
const TWO_WAYS: Record<string, string> = { แ: 'เเ', ำ: 'ํา' };

/** Thai is cut into words, so that their order does not matter. */
function wordsOf(search: string): string[] {
  const typed = Object.entries(TWO_WAYS).reduce(
    (text, [letter, pair]) => text.replaceAll(pair, letter),
    cleanTyped(search),
  );
  const words = typed.split(' ').flatMap((run) => {
    const pieces = [...dictionary.segment(run)].map(({ segment }) => segment);
    // A lone letter means a word that the dictionary lacks, or one that is half typed.
    return /[ก-๛]/.test(run) && pieces.every(({ length }) => length > 1) ? pieces : [run];
  });
  return [...new Set(words.filter(Boolean))].slice(0, MAX_WORDS);
}

/** Both cases are spelt out, since PostgreSQL's own folding depends on its locale. */
function patternOfLetter(letter: string): string {
  if (/\d/.test(letter)) return `[${letter}${String.fromCharCode(THAI_ZERO + Number(letter))}]`;
  if (/[^a-z\u0080-\u{10ffff}]/iu.test(letter))
    return `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const ways = new Set([letter, letter.toLowerCase(), letter.toUpperCase()]);
  return `(?:${[...ways.add(TWO_WAYS[letter] ?? letter)].join('|')})`;
}

/** A regular expression for each word, which PostgreSQL and JavaScript read alike. */
export const patternsOf = (search: string): string[] =>
  wordsOf(search).map((word) => [...word].map(patternOfLetter).join(UNSEEN));

/**
 * Within a query on `threads`, the id of the latest turn that has every word. It reads only that
 * thread's jobs, so there is no index of words to keep, to fill from a release or to erase.
 */
export function matchingTurn(patterns: string[]): SQL {
  const said = sql`concat_ws(' ', ${threads.title}, turn.prompt, turn.text,
    (select string_agg(file ->> 'name', ' ') from jsonb_array_elements(coalesce(turn.files, ${threads.files})) file))`;
  const all = sql.join(
    patterns.map((pattern) => sql`${pattern}`),
    sql`, `,
  );
  return sql`(select turn.id from ai_tools.jobs turn
    where turn.thread_id = ${threads.id} and not turn.is_aside and ${said} ~ all(array[${all}]::text[])
    order by turn.number desc, turn.seq desc limit 1) as hit`;
}

/** Nothing where the words are only in a title or a file's name. */
export function matchIn(job: Job, patterns: string[]): ThreadRow['match'] {
  const text = `${job.prompt} ${job.text}`;
  const first = (pattern: string): RegExpExecArray | null => new RegExp(pattern, 'u').exec(text);
  // The words as they were typed, where the turn has them so.
  const hit = first(patterns.join('[ *]*')) ?? first(`(?:${patterns.join('|')})+`);
  if (!hit) return undefined;
  const end = hit.index + hit[0].length;
  const start = Math.max(0, hit.index - AROUND.before);
  const tidy = (part: string): string =>
    part.replace(/[*#`|]|-{3,}|\p{Cs}/gu, '').replace(/\s+/g, ' ');
  return {
    jobId: job.id,
    // A mark that has lost its letter would sit on the ellipsis.
    before: (start > 0 ? '…' : '') + tidy(text.slice(start, hit.index)).replace(/^\p{M}+/u, ''),
    found: hit[0].replaceAll('*', ''),
    after:
      tidy(text.slice(end, end + AROUND.after)) + (end + AROUND.after < text.length ? '…' : ''),
  };
}
