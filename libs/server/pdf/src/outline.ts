import { printable, runsOf } from './runs';

/** The font size of an outline. It is large, since its figures are rounded. */
export const OUTLINE_SIZE = 1000;

/**
 * A line in bold as an SVG path, starting at the origin of its baseline. It is for
 * pictures, since the server's machine may have no Thai font.
 */
export function outlineOf(line: string): { path: string; width: number } {
  let width = 0;
  let path = '';
  for (const {
    text,
    face: { font },
  } of runsOf(printable(line), true)) {
    const scale = OUTLINE_SIZE / font.unitsPerEm;
    const { glyphs, positions } = font.layout(text);
    for (const [index, { xOffset, yOffset, xAdvance }] of positions.entries()) {
      path +=
        glyphs[index]?.path
          .transform(scale, 0, 0, -scale, width + xOffset * scale, -yOffset * scale)
          .toSVG() ?? '';
      width += xAdvance * scale;
    }
  }
  return { path, width };
}
