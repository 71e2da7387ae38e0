const words = new Intl.Segmenter('th', { granularity: 'word' });

/** The places inside a paragraph where a line may end. Thai has no spaces between its words. */
function piecesOf(paragraph: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of words.segment(paragraph)) {
    const last = pieces.at(-1);
    const mayBreak =
      last === undefined || /[ -]$/.test(last) || /[ก-๎]\0[ก-ฮเ-ไ]/.test(`${last}\0${segment}`);
    if (mayBreak && segment !== ' ') pieces.push(segment);
    else pieces.push((pieces.pop() ?? '') + segment);
  }
  return pieces;
}

/** A piece that is wider than a whole line, such as a long reference, breaks between letters. */
const letters = new Intl.Segmenter('th', { granularity: 'grapheme' });

/** Breaks text into lines that `fits` accepts. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text
    .normalize('NFC')
    .split(/\r\n|[\n\r]/)
    .map((paragraph) => paragraph.replace(/\p{Cf}/gu, '').replace(/\p{Cc}/gu, ' '))
    .flatMap((paragraph) => {
      if (fits(paragraph)) return [paragraph];
      const pieces = piecesOf(paragraph).flatMap((piece) =>
        fits(piece.trimEnd()) ? [piece] : [...letters.segment(piece)].map(({ segment }) => segment),
      );
      const lines = [''];
      for (const piece of pieces) {
        const line = lines.pop() ?? '';
        if (line === '' || fits((line + piece).trimEnd())) lines.push(line + piece);
        else lines.push(line.trimEnd(), piece);
      }
      return lines;
    });
}
