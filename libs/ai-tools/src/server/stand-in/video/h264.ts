import type { Size } from '../../../contract';

// The least of H.264's baseline profile: a block is either raw samples, or the same as in the last frame.

export const BLOCK = 16;
const RAW_BLOCK = { key: 25, delta: 30 };

const bits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** An Exp-Golomb code. */
const code = (value: number): string => bits(value + 1, 2 * (value + 1).toString(2).length - 1);

const bytesOf = (run: string): Buffer =>
  Buffer.from((run.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));

/** Samples are never under 16 and no code here has 22 zeros in a row, so nothing needs escaping. */
const unitOf = (type: number, ...parts: Buffer[]): Buffer =>
  Buffer.concat([Buffer.from([0x60 | type]), ...parts]);

function withLength(unit: Buffer, bytes: number): Buffer {
  const length = Buffer.alloc(bytes);
  length.writeUIntBE(unit.length, 0, bytes);
  return Buffer.concat([length, unit]);
}

export const CODEC = 'avc1.42c01e';

/** The `avcC` record: level 3, frame numbers of 8 bits, one reference frame, no deblocking. */
export function configurationOf({ width, height }: Size): Buffer {
  const profile = Buffer.from(CODEC.slice(5), 'hex');
  const order = `${code(0)}${code(4)}${code(2)}${code(1)}0`;
  const sequence = bytesOf(`${order}${code(width / BLOCK - 1)}${code(height / BLOCK - 1)}11001`);
  return Buffer.concat([
    Buffer.from([1, ...profile, 0xff, 0xe1]),
    withLength(unitOf(7, profile, sequence), 2),
    Buffer.from([1]),
    withLength(unitOf(8, bytesOf('11001110001111001')), 2),
  ]);
}

/** A block's 256 luma and 128 chroma samples. */
export function blockOf(rgbAt: (x: number, y: number) => ArrayLike<number>): Buffer {
  const plane = (step: number, base: number, weights: number[]): number[] =>
    Array.from({ length: (BLOCK / step) ** 2 }, (_, index) => {
      const rgb = rgbAt((index * step) % BLOCK, Math.floor((index * step) / BLOCK) * step);
      return Math.round(weights.reduce((sum, weight, at) => sum + weight * (rgb[at] ?? 0), base));
    });
  return Buffer.from([
    ...plane(1, 16, [0.257, 0.504, 0.098]),
    ...plane(2, 128, [-0.148, -0.291, 0.439]),
    ...plane(2, 128, [0.439, -0.368, -0.071]),
  ]);
}

/** Frame 0 needs every block. In a later one, a block that is left out stays as it was. */
export function frameOf(number: number, blocks: (Buffer | undefined)[]): Buffer {
  const isKey = number === 0;
  const marking = isKey ? `${code(0)}00` : '000';
  let run = `${code(0)}${code(isKey ? 7 : 5)}${code(0)}${bits(number, 8)}${marking}${code(0)}${code(1)}`;
  let skipped = 0;
  const parts = [];
  for (const block of blocks) {
    if (!block) skipped += 1;
    else {
      parts.push(
        bytesOf(run + (isKey ? code(RAW_BLOCK.key) : code(skipped) + code(RAW_BLOCK.delta))),
        block,
      );
      [run, skipped] = ['', 0];
    }
  }
  parts.push(bytesOf(`${run}${skipped > 0 ? code(skipped) : ''}1`));
  return withLength(unitOf(isKey ? 5 : 1, ...parts), 4);
}
