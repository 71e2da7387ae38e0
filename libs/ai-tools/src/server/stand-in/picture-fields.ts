import sharp from 'sharp';
import * as z from 'zod/mini';
import type { Size } from '../../contract';

export const ASPECT_RATIOS = '1:1 16:9 21:9 3:2 5:4 4:5 2:3 9:16 9:21'.split(' ');

export const between = (min: number, max: number): z.ZodMiniNumber<number> =>
  z.number().check(z.minimum(min), z.maximum(max));
export const wholeBetween = (min: number, max: number): z.ZodMiniNumber<number> =>
  z.int().check(z.minimum(min), z.maximum(max));

/** About a megapixel, in sides that 64 divides. */
export function sizeOfRatio(ratio = '1:1'): Size {
  const [across = 1, down = 1] = ratio.split(':').map(Number);
  const sideOf = (stretch: number): number => 64 * Math.round(16 * Math.sqrt(stretch));
  return { width: sideOf(across / down), height: sideOf(down / across) };
}

/** A tool with no prompt cannot ask for a mishap, so a magenta picture stands for an unsafe one. */
export async function isUnsafe(picture: Buffer): Promise<boolean> {
  const [red = 0, green = 0, blue = 0] = await sharp(picture).resize(1, 1).raw().toBuffer();
  return red > 240 && green < 15 && blue > 240;
}
