export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

/** The pictures that a tool takes. The app makes the first of `exactly`. */
export type SizeRule =
  { minSide: number; maxSide: number; maxRatio?: number } | { exactly: readonly [Size, ...Size[]] };

/** A square of this is 4,194,304 pixels, the most that every editing endpoint takes. */
export const MAX_SOURCE_SIDE = 2048;
export const MAX_RESULT_SIDE = 4096;
/** The most that one side of a picture is extended by. */
export const MAX_EXTENSION = 2000;
export const MEGAPIXEL = 1_048_576;

export const ANY_SHAPE = { minSide: 64, maxSide: MAX_SOURCE_SIDE };
export const NOT_TOO_LONG = { ...ANY_SHAPE, maxRatio: 2.5 };
/** These sides also keep it under the upscalers' 4,194,304 pixels. */
export const TO_UPSCALE = { minSide: 32, maxSide: 1536 };

export function obeys(rule: SizeRule, { width, height }: Size): boolean {
  if ('exactly' in rule)
    return rule.exactly.some((size) => size.width === width && size.height === height);
  const short = Math.min(width, height);
  const long = Math.max(width, height);
  return short >= rule.minSide && long <= rule.maxSide && long <= short * (rule.maxRatio ?? long);
}

export const scaledBy = (scale: number, { width, height }: Size): Size => ({
  width: Math.round(width * scale),
  height: Math.round(height * scale),
});

/** As a result is kept, which is smaller where a side would pass the longest allowed. */
export const asKept = (size: Size): Size =>
  scaledBy(Math.min(1, MAX_RESULT_SIDE / Math.max(size.width, size.height)), size);

/** As a provider that takes no more than `maxPixels` gets it. */
export function withinPixels(maxPixels: number, { width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(maxPixels / (width * height)));
  return { width: Math.floor(width * scale), height: Math.floor(height * scale) };
}

/** What enlarging gives. Where the provider chooses, `size` is the most, and it promises `leastPixels`. */
export interface Enlargement {
  size: Size;
  leastPixels?: number;
}

/** A side that grows by less than a tenth looks the same. */
export function gainOf(
  { size, leastPixels = Infinity }: Enlargement,
  original: Size,
): 'larger' | 'unsure' | 'none' {
  const needed = 1.1 ** 2 * original.width * original.height;
  if (size.width * size.height < needed) return 'none';
  return leastPixels < needed ? 'unsure' : 'larger';
}

/** The part of a picture that is sent, and the size that it is sent at. */
export interface Framing extends Size {
  from: Rect;
}

function middleOf(area: Rect, ratio: number): Rect {
  const width = Math.min(area.width, area.height * ratio);
  const height = Math.min(area.height, area.width / ratio);
  return {
    width,
    height,
    x: area.x + (area.width - width) / 2,
    y: area.y + (area.height - height) / 2,
  };
}

/** Crops and shrinks as little as it can. What is too small stays so, and fails `obeys`. */
export function fitTo(rule: SizeRule, area: Rect): Framing {
  if ('exactly' in rule) {
    const [size] = rule.exactly;
    return { ...size, from: middleOf(area, size.width / size.height) };
  }
  const { minSide, maxSide, maxRatio = maxSide / minSide } = rule;
  const ratio = Math.min(Math.max(area.width / area.height, 1 / maxRatio), maxRatio);
  const from = middleOf(area, ratio);
  const scale = Math.min(1, maxSide / Math.max(from.width, from.height));
  const width = Math.round(from.width * scale);
  const height = Math.round(from.height * scale);
  // Rounding may have passed the ratio by a pixel.
  return {
    from,
    width: Math.min(width, Math.floor(height * maxRatio)),
    height: Math.min(height, Math.floor(width * maxRatio)),
  };
}
