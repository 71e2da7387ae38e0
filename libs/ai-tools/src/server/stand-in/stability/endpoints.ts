import * as z from 'zod/mini';
import type { Size } from '../../../contract';
import { ASPECT_RATIOS, between, wholeBetween } from '../picture-fields';

export interface Upload extends Size {
  content: Buffer;
}

const STYLES =
  '3d-model analog-film anime cinematic comic-book digital-art enhance fantasy-art isometric line-art low-poly modeling-compound neon-punk origami photographic pixel-art tile-texture';
const MODELS = ['sd3.5-large', 'sd3.5-large-turbo', 'sd3.5-medium', 'sd3.5-flash'];

const { optional } = z;
const numeric = (schema: z.ZodMiniNumber<number>): z.ZodMiniType =>
  optional(z.pipe(z.pipe(z.string().check(z.minLength(1)), z.transform(Number)), schema));
const fraction = (min = 0, max = 1): z.ZodMiniType => numeric(between(min, max));
const whole = (max: number): z.ZodMiniType => numeric(wholeBetween(0, max));

function picture({
  minSide = 64,
  maxSide = Infinity,
  pixels = Infinity,
  ratio = Infinity,
}): z.ZodMiniType {
  return z.custom<Upload>((given) => {
    const { width = 0, height = 0 } = (given ?? {}) as Partial<Upload>;
    const short = Math.min(width, height);
    const long = Math.max(width, height);
    return short >= minSide && long <= maxSide && short * long <= pixels && long / short <= ratio;
  }, 'is missing, or of an unsupported size');
}

const prompt = z.string().check(z.minLength(1), z.maxLength(10_000));
const image = picture({});
const large = picture({ pixels: 9_437_184 });
const compact = picture({ pixels: 9_437_184, ratio: 2.5 });
const seed = whole(4_294_967_294);
const style_preset = optional(z.enum(STYLES.split(' ')));
const aspect_ratio = optional(z.enum(ASPECT_RATIOS));
const worded = { prompt, seed, negative_prompt: optional(prompt) };
const styled = { ...worded, style_preset };
const side = whole(2000);

type Form = Record<string, unknown>;

/** Unknown fields are refused too, though Stability might only ignore them. */
function form(
  fields: z.core.$ZodShape,
  ...rules: [string, (given: Form) => unknown][]
): z.ZodMiniType {
  return z
    .strictObject({ output_format: optional(z.enum(['png', 'jpeg', 'webp'])), ...fields })
    .check(...rules.map(([message, holds]) => z.refine((given) => holds(given as Form), message)));
}

const withStrength: [string, (given: Form) => boolean] = [
  'image and strength go together',
  (given) => 'image' in given === 'strength' in given,
];
const control = form({ ...styled, image: compact, control_strength: fraction() });

export const ANSWERS_LATER = ['upscale/creative', 'edit/replace-background-and-relight'];

export const ENDPOINTS: Record<string, z.ZodMiniType> = {
  'generate/core': form({ ...styled, aspect_ratio }),
  'generate/ultra': form(
    {
      ...styled,
      aspect_ratio,
      image: optional(picture({ maxSide: 16_384 })),
      strength: fraction(),
    },
    withStrength,
  ),
  'generate/sd3': form(
    {
      ...styled,
      aspect_ratio,
      image: optional(image),
      strength: fraction(),
      model: optional(z.enum(MODELS)),
      cfg_scale: fraction(1, 10),
      mode: optional(z.enum(['text-to-image', 'image-to-image'])),
    },
    withStrength,
    ['image needs its mode', (given) => 'image' in given === (given.mode === 'image-to-image')],
    ['aspect_ratio is for text only', (given) => !(given.image && given.aspect_ratio)],
  ),
  'upscale/conservative': form({ ...worded, image: compact, creativity: fraction(0.2, 0.5) }),
  'upscale/creative': form({
    ...styled,
    image: picture({ pixels: 1_048_576 }),
    creativity: fraction(0.1, 0.5),
  }),
  'upscale/fast': form({ image: picture({ minSide: 32, maxSide: 1536, pixels: 1_048_576 }) }),
  'edit/erase': form({ image: large, mask: optional(image), seed, grow_mask: whole(20) }),
  'edit/inpaint': form({ ...styled, image: large, mask: optional(image), grow_mask: whole(100) }),
  'edit/outpaint': form(
    {
      image: compact,
      prompt: optional(prompt),
      seed,
      style_preset,
      creativity: fraction(),
      left: side,
      right: side,
      up: side,
      down: side,
    },
    ['a side must be extended', ({ left, right, up, down }) => left || right || up || down],
  ),
  'edit/search-and-replace': form({
    ...styled,
    image: compact,
    search_prompt: prompt,
    grow_mask: whole(20),
  }),
  'edit/search-and-recolor': form({
    ...styled,
    image: compact,
    select_prompt: prompt,
    grow_mask: whole(20),
  }),
  'edit/remove-background': form({
    image: picture({ pixels: 4_194_304 }),
    output_format: optional(z.enum(['png', 'webp'])),
  }),
  'edit/replace-background-and-relight': form(
    {
      subject_image: compact,
      seed,
      negative_prompt: optional(prompt),
      background_prompt: optional(prompt),
      background_reference: optional(large),
      foreground_prompt: optional(prompt),
      light_reference: optional(large),
      preserve_original_subject: fraction(),
      original_background_depth: fraction(),
      keep_original_background: optional(z.enum(['true', 'false'])),
      light_source_direction: optional(z.enum(['left', 'right', 'above', 'below'])),
      light_source_strength: fraction(),
    },
    ['a background is needed', (given) => given.background_prompt ?? given.background_reference],
    [
      'light_source_strength needs a light',
      (given) =>
        !('light_source_strength' in given) ||
        given.light_source_direction ||
        given.light_reference,
    ],
  ),
  'control/sketch': control,
  'control/structure': control,
};
