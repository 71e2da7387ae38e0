import sharp, { type Sharp } from 'sharp';
import type { Size } from '../../../contract';
import { marked, sceneOf } from '../../sandbox-picture';
import { sizeOfRatio } from '../picture-fields';
import type { Upload } from './endpoints';

export interface Order {
  endpoint: string;
  fields: Record<string, string>;
  files: Record<string, Upload>;
  /** Makes each picture differ. */
  variation: string;
}

const EXACTLY = { fit: 'fill' } as const;

// A composite is applied last, so each step is finished before the next.
async function finish(picture: Sharp): Promise<Sharp> {
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  return sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
}

const greysOf = (mask: Buffer, { width, height }: Size): Promise<Buffer> =>
  sharp(mask).resize(width, height, EXACTLY).extractChannel(0).raw().toBuffer();

/** Shows `patch` where the mask is white. */
async function patched(source: Upload, mask: Buffer, patch: Sharp): Promise<Sharp> {
  const { width, height } = source;
  const cut = (await finish(patch.removeAlpha())).joinChannel(await greysOf(mask, source), {
    raw: { width, height, channels: 1 },
  });
  const input = await cut.raw().toBuffer();
  return finish(sharp(source.content).composite([{ input, raw: { width, height, channels: 4 } }]));
}

const ovalOf = ({ width, height }: Size): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><ellipse cx="50%" cy="55%" rx="35%" ry="40%"/></svg>`,
  );

/** A crude likeness of what the endpoint does, so that a screen shows something plausible. */
async function edit(source: Upload, order: Order): Promise<[Sharp, Size]> {
  const { endpoint, fields, files, variation } = order;
  const { width, height } = source;
  const picture = sharp(source.content);
  if (endpoint.startsWith('upscale/')) {
    const scale = endpoint === 'upscale/fast' ? 4 : Math.min(4, 4096 / Math.max(width, height));
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    return [picture.resize(size.width, size.height, EXACTLY), size];
  }
  if (endpoint === 'edit/outpaint') {
    const [left = 0, right = 0, top = 0, bottom = 0] = ['left', 'right', 'up', 'down'].map((side) =>
      Number(fields[side] ?? 0),
    );
    const size = { width: width + left + right, height: height + top + bottom };
    return [picture.extend({ left, right, top, bottom, extendWith: 'mirror' }), size];
  }
  if (endpoint === 'edit/remove-background') {
    const cutOut = picture.ensureAlpha().composite([{ input: ovalOf(source), blend: 'dest-in' }]);
    return [await finish(cutOut), source];
  }
  if (files.mask) {
    const patch = fields.prompt
      ? sceneOf(variation, source)
      : (await finish(picture.resize(3, 3, EXACTLY))).resize(width, height, EXACTLY);
    return [await patched(source, files.mask.content, patch), source];
  }
  const tint = { input: await sceneOf(variation, source).toBuffer(), blend: 'multiply' } as const;
  return [await finish(picture.composite([tint])), source];
}

export async function paint(order: Order): Promise<Sharp> {
  const source = order.files.image ?? order.files.subject_image;
  const size = sizeOfRatio(order.fields.aspect_ratio);
  if (source) return marked(...(await edit(source, order)));
  return marked(sceneOf(order.variation, size), size);
}

/** How much of the picture the mask covers, and the mean colour there, to check that they line up. */
export async function coverageOf(
  source: Upload,
  mask: Upload,
): Promise<{ share: number; colour: number[] }> {
  const size = { width: 256, height: 256 };
  const greys = await greysOf(mask.content, size);
  const pixels = await sharp(source.content)
    .resize(size.width, size.height, EXACTLY)
    .removeAlpha()
    .raw()
    .toBuffer();
  const covered = [...greys.keys()].filter((index) => (greys[index] ?? 0) > 127);
  const meanOf = (channel: number): number =>
    covered.reduce((sum, index) => sum + (pixels[index * 3 + channel] ?? 0), 0) / covered.length;
  return { share: covered.length / greys.length, colour: [0, 1, 2].map(meanOf).map(Math.round) };
}
