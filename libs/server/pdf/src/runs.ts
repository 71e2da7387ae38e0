import { faceOf, hasAll, type Face } from './typefaces';

export interface Run {
  text: string;
  face: Face;
}

const LETTER = /\P{M}\p{M}*|\p{M}+/gu;
// Signs such as © and ™ count as emoji too, but print well.
const EMOJI =
  /[\p{Emoji_Presentation}\p{Emoji_Modifier}\u{1f000}-\u{1faff}]|[\u20e3\p{Variation_Selector}]/gu;
const THAI = /[ก-๛]/;
export const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}]/u;

/** A fancy letter such as 𝐀 becomes its plain one. Any other is named, so that nothing is lost. */
function substituteFor(character: string): string {
  const plain = character.normalize('NFKC');
  if ([...plain].every((one) => faceOf(one, false))) return plain;
  return `[U+${character.codePointAt(0)?.toString(16).toUpperCase()}]`;
}

/** The text without emoji, and with nothing that would print as a box. */
export const printable = (text: string): string =>
  text
    .replace(EMOJI, '')
    .replace(/[^\p{Cc}\p{Cf}]/gu, (one) => (faceOf(one, false) ? one : substituteFor(one)));

/** Words that read leftward keep their spaces, so that they are turned round together. */
function joinLeftward(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const [word, gap] = joined.slice(-2);
    const continues = RIGHT_TO_LEFT.test(run.text) && word?.face === run.face && gap?.text === ' ';
    if (continues && hasAll(run.face, ' ')) word.text += joined.pop()?.text + run.text;
    else joined.push(run);
  }
  return joined;
}

/**
 * Parts a printable line where its font changes. A font shapes a run by its first letter's script,
 * so Thai after Latin starts a run too, or it would lose its stacking.
 */
export function runsOf(line: string, bold = false): Run[] {
  const runs: Run[] = [];
  const add = (text: string, face: Face | undefined): void => {
    const last = runs.at(-1);
    if (last && last.face === face && THAI.test(last.text) === THAI.test(text)) last.text += text;
    else if (face) runs.push({ text, face });
  };
  for (const letter of line.match(LETTER) ?? []) {
    const face = faceOf(letter, bold);
    if (face) add(letter, face);
    // No one font has both the letter and its marks.
    else for (const part of letter) add(part, faceOf(part, bold) ?? faceOf(part, false));
  }
  return joinLeftward(runs);
}
