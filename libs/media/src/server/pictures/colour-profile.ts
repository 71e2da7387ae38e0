import sharp, { type Sharp } from 'sharp';

/** What a file says that its pixels' numbers mean. With neither they are sRGB. */
export interface Colours {
  profile?: Uint8Array;
  /** As ITU-T H.273 numbers them. */
  primaries?: number;
}

const P3_PRIMARIES = [11, 12];
const APP2 = 0xffe2;
const SEGMENT_NAME = Buffer.from('ICC_PROFILE\0');
const SEGMENT_BYTES = 65_000;
const MAX_SEGMENTS = 255;
const NEARLY_LOSSLESS = { quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false };

async function displayP3(): Promise<Buffer | undefined> {
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'black' } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

function segmentsOf(profile: Uint8Array): Uint8Array[] {
  const count = Math.min(MAX_SEGMENTS, Math.ceil(profile.length / SEGMENT_BYTES));
  return Array.from({ length: count }, (_, index) => {
    const part = profile.subarray(index * SEGMENT_BYTES, (index + 1) * SEGMENT_BYTES);
    const segment = Buffer.concat([
      Buffer.alloc(4),
      SEGMENT_NAME,
      Buffer.of(index + 1, count),
      part,
    ]);
    segment.writeUInt16BE(APP2);
    segment.writeUInt16BE(segment.length - 2, 2);
    return segment;
  });
}

/**
 * Gives bare pixels their profile, from which sharp then converts them to sRGB. It reads a profile
 * only from a file, so they pass through a JPEG, which takes the least memory.
 */
export async function withColours(image: Sharp, colours: Colours): Promise<Sharp> {
  const isP3 = P3_PRIMARIES.includes(colours.primaries ?? 0);
  const profile = colours.profile ?? (isP3 ? await displayP3() : undefined);
  if (!profile) return image;
  const jpeg = await image.flatten({ background: 'white' }).jpeg(NEARLY_LOSSLESS).toBuffer();
  return sharp(Buffer.concat([jpeg.subarray(0, 2), ...segmentsOf(profile), jpeg.subarray(2)]));
}
