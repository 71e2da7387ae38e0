import { OUTLINE_SIZE, outlineOf } from './outline';
import { printable } from './runs';
import { wrap } from './thai-text';

/** Room for a Thai tone mark over an upper vowel, under the line above's lower vowel. */
const LINE_HEIGHT = 1.55;
const BASELINE = 1.22;
const SHRINK = 0.92;
const SMALLEST = 8;
/** Any space but the one between a count and its unit, as in "1 ครั้ง". */
const PHRASE_END = / (?<!(?:^| )[\d,๐-๙]+ (?=[ก-ไ]))/;

export interface TextBox {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The font size to try first. */
  size: number;
  fill: string;
  centred?: boolean;
}

/** Whether anything of it would be drawn. Emoji are not. */
export const hasInk = (text: string): boolean => tidy(text) !== '';

/**
 * The same number of lines, broken only at spaces and as even as can be, if that is possible. A space
 * ends a Thai phrase, and a headline should not leave one word alone on its last line.
 */
function byPhrase(
  text: string,
  count: number,
  fits: (line: string, share: number) => boolean,
): string[] | undefined {
  for (let percent = 40; percent <= 100; percent += 5) {
    const lines: string[] = [];
    for (const phrase of text.split(PHRASE_END)) {
      const longer = `${lines.at(-1)} ${phrase}`;
      if (lines.length > 0 && fits(longer, percent / 100)) lines[lines.length - 1] = longer;
      else lines.push(phrase);
    }
    if (lines.length <= count && lines.every((line) => fits(line, 1))) return lines;
  }
  return undefined;
}

/** A mark that was typed twice is drawn once, and no pile of them climbs out of the box. */
const tidy = (text: string): string =>
  printable(text.normalize('NFC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(\p{M})\1+/gu, '$1')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .trim();

/** The lines of a text at the largest size that fits the box, broken between Thai words. */
export function fitText(
  text: string,
  box: Pick<TextBox, 'width' | 'height' | 'size'>,
): { size: number; lines: string[] } {
  const widths = new Map<string, number>();
  function widthOf(line: string): number {
    const width = widths.get(line) ?? outlineOf(line).width / OUTLINE_SIZE;
    widths.set(line, width);
    return width;
  }
  const plain = tidy(text);
  for (let { size } = box; ; size *= SHRINK) {
    const fits = (line: string, share = 1): boolean => widthOf(line) * size <= box.width * share;
    const lines = wrap(plain, fits);
    if (lines.length * size * LINE_HEIGHT <= box.height || size < SMALLEST)
      return { size, lines: byPhrase(plain, lines.length, fits) ?? lines };
  }
}

/** A text in bold as SVG outlines, midway down its box. None of the text is in the markup. */
export function textBlock(text: string, box: TextBox): string {
  const { size, lines } = fitText(text, box);
  const scale = size / OUTLINE_SIZE;
  const top = box.y + (box.height - lines.length * size * LINE_HEIGHT) / 2;
  return lines
    .map((line, index) => {
      const { path, width } = outlineOf(line);
      const x = box.x + (box.centred ? (box.width - width * scale) / 2 : 0);
      const y = top + size * (index * LINE_HEIGHT + BASELINE);
      return `<path fill="${box.fill}" transform="translate(${x} ${y}) scale(${scale})" d="${path}"/>`;
    })
    .join('');
}
