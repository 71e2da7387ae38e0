const SEGMENTERS = (['sentence', 'word', 'grapheme'] as const).map(
  (granularity) => new Intl.Segmenter('th', { granularity }),
);

type Measure = (text: string) => number;

/** The largest units that fit: sentences, or else words, letters and at last code points. */
function unitsOf(text: string, max: number, sizeOf: Measure, level = 0): string[] {
  if (sizeOf(text) <= max) return [text];
  const segmenter = SEGMENTERS[level];
  if (!segmenter) return [...text];
  return Array.from(segmenter.segment(text), ({ segment }) =>
    unitsOf(segment, max, sizeOf, level + 1),
  ).flat();
}

/** Pieces within `max` that together are the whole text, less those that are only white space. */
export function splitText(text: string, max: number, sizeOf: Measure): string[] {
  const pieces = [];
  let piece = '';
  // Phrase by phrase, since a segmenter slows down on long text, and Thai pauses at a space.
  for (const unit of text.split(/(?<=\s)/).flatMap((phrase) => unitsOf(phrase, max, sizeOf))) {
    if (sizeOf(piece + unit) > max) {
      pieces.push(piece);
      piece = '';
    }
    piece += unit;
  }
  return [...pieces, piece].filter((kept) => kept.trim());
}
