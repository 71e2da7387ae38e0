import { createHash } from 'node:crypto';
import sharp, { type Sharp } from 'sharp';
import type { Size } from '../contract';

/** Hills under a sun, which differ with `words`. It is what the sandbox shows for any prompt. */
export function sceneOf(words: string, { width, height }: Size): Sharp {
  const dice = createHash('sha256').update(words).digest();
  const roll = (index: number, from: number, to: number): number =>
    Math.round(from + ((dice[index] ?? 0) / 255) * (to - from));
  const hue = roll(0, 0, 300);
  const hills = [0, 1, 2].map((row) => {
    const y = (index: number): number => roll(4 + row * 4 + index, 42, 62) + row * 15;
    return `<path d="M0 ${y(0)}C30 ${y(1) - 18} 60 ${y(2) + 12} 100 ${y(3)}V100H0z" fill="hsl(${hue + 40},45%,${48 - row * 13}%)"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="hsl(${hue},65%,62%)"/><stop offset=".7" stop-color="hsl(${hue + 60},90%,88%)"/></linearGradient>
    <rect width="100" height="100" fill="url(#sky)"/>
    <circle cx="${roll(1, 30, 70)}" cy="${roll(2, 28, 38)}" r="${roll(3, 7, 12)}" fill="#fff6d6"/>${hills.join('')}
  </svg>`;
  return sharp(Buffer.from(svg));
}

/** Stamps a picture of this size, so that nobody takes it for a model's work. */
export function marked(picture: Sharp, { width, height }: Size): Sharp {
  const stampWidth = Math.round(Math.min(width, height) / 2);
  const stamp = `<svg xmlns="http://www.w3.org/2000/svg" width="${stampWidth}" height="${Math.ceil(stampWidth / 5)}" viewBox="0 0 100 20">
    <rect width="100" height="20" fill="#ffcd3c"/>
    <text x="50" y="15" font-family="sans-serif" font-weight="bold" font-size="14" text-anchor="middle">SANDBOX</text>
  </svg>`;
  return picture.composite([{ input: Buffer.from(stamp), gravity: 'north' }]);
}
