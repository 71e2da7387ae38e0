import { fitTo, type Framing, type Rect, type Size, type SizeRule } from '../../../contract';

interface Stroke {
  kind: 'brush' | 'eraser';
  width: number;
  points: { x: number; y: number }[];
}

/** Marks are placed on the photo's own pixels, so they stay put when it is turned or cropped. */
export type Mark =
  | Stroke
  | { kind: 'layer'; pixels: HTMLCanvasElement; onPhoto: DOMMatrix }
  | { kind: 'invert' }
  | { kind: 'clear' };

/** A picture on the phone, and what the member has done to it. Its pixels never change. */
export interface Photo {
  pixels: HTMLCanvasElement;
  isTransparent: boolean;
  /** The server has it under this id, so it need not be uploaded. */
  storedId?: string;
  /** How many of the chosen file's pixels one of these spans, where it was shrunk to work on. */
  shrunkBy?: number;
  /** An empty page to draw on. */
  isBlank?: true;
  /** Quarter turns, clockwise. */
  turns: number;
  /** Of the turned photo. */
  crop?: Rect;
  marks: Mark[];
}

export function turnedSize({ pixels: { width, height }, turns }: Photo): Size {
  return turns % 2 ? { width: height, height: width } : { width, height };
}

export const wholeOf = (photo: Photo): Rect => ({ x: 0, y: 0, ...turnedSize(photo) });

export const framingOf = (photo: Photo, rule: SizeRule): Framing =>
  fitTo(rule, photo.crop ?? wholeOf(photo));

/** The crop turns with it. */
export function turned(photo: Photo): Photo {
  const { crop } = photo;
  return {
    ...photo,
    turns: (photo.turns + 1) % 4,
    crop: crop && {
      width: crop.height,
      height: crop.width,
      x: turnedSize(photo).height - crop.y - crop.height,
      y: crop.x,
    },
  };
}

/** From the photo's own pixels to those of the framing. */
export function matrixOf(photo: Photo, { from, width, height }: Framing): DOMMatrix {
  const whole = turnedSize(photo);
  return new DOMMatrix()
    .scale(width / from.width, height / from.height)
    .translate(whole.width / 2 - from.x, whole.height / 2 - from.y)
    .rotate(90 * photo.turns)
    .translate(-photo.pixels.width / 2, -photo.pixels.height / 2);
}

/** The same part of the photo, no longer than `side`. */
export function reducedTo(side: number, framing: Framing): Framing {
  const scale = Math.min(1, side / Math.max(framing.width, framing.height));
  const sideOf = (length: number): number => Math.max(1, Math.round(length * scale));
  return { ...framing, width: sideOf(framing.width), height: sideOf(framing.height) };
}
