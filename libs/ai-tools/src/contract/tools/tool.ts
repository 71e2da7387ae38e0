import type { DocumentPurpose, Purpose } from '@krapao/media/contract';
import type { AppPath, Localized } from '@krapao/protocol';
import type * as z from 'zod/mini';

export const MAX_PROMPT_CHARACTERS = 2000;
export const charactersIn = (text: string): number => [...text].length;

export const IMAGE_CATEGORIES = ['create_image', 'edit_image', 'upscale_image', 'video'] as const;
export const CATEGORIES = ['chat', 'business', 'image', 'audio', ...IMAGE_CATEGORIES] as const;
export type Category = (typeof CATEGORIES)[number];

/** The server's way of doing a family of tools. Each has a queue of its own. */
export const ENGINES = [
  'answer',
  'speech',
  'transcript',
  'receipt',
  'stability',
  'replicate',
  'enlarge',
  'video',
] as const;
export type EngineName = (typeof ENGINES)[number];

export const ICONS = [
  'bolt',
  'brush',
  'building',
  'captions',
  'enlarge',
  'eraser',
  'face',
  'film',
  'frame',
  'gem',
  'globe',
  'grid',
  'layers',
  'mask',
  'palette',
  'pencil',
  'picture',
  'pictures',
  'rabbit',
  'receipt',
  'scissors',
  'sparkles',
  'speaker',
  'sun',
  'swap',
  'zoom',
] as const;
export type IconName = (typeof ICONS)[number];

/** A picture has neither. */
export interface Measures {
  pages: number | null;
  milliseconds: number | null;
}

export interface Priced<Options = unknown> {
  prompt: string;
  files: readonly Measures[];
  options: Options;
}

interface Input {
  purpose: Purpose | DocumentPurpose;
  max: number;
  /** Whether the tool can work on a picture of this size. */
  fits?(size: { width: number; height: number }): boolean;
}

/** One picture with a job of its own, such as a mask. Its purpose tells it from the others. */
export interface Slot<Options = unknown> {
  purpose: Purpose;
  optional?: true;
  fits(size: { width: number; height: number }, options: Options): boolean;
}

/** All that the pipeline, the hubs and the console know of a tool. */
export interface Tool<Rate extends string = string, Options = unknown> {
  /** Stored with each job, and part of its settings' keys, so it never changes. */
  id: string;
  path: AppPath;
  category: Category;
  engine: EngineName;
  /** Without one, it has its category's. */
  icon?: IconName;
  name: Localized;
  about: Localized;
  /** Its files, all of one of these kinds. Later jobs in a thread use the first job's. */
  inputs?: readonly Input[];
  /** In place of `inputs`, for pictures that go together. */
  slots?: readonly Slot<Options>[];
  withoutPrompt?: true;
  /** Answers from a search of the web. */
  grounded?: true;
  /** Its fields besides the prompt and the files. */
  options?: z.ZodMiniType<Options>;
  /** The options that are checked for forbidden words, as the prompt is. */
  promptOptions?: readonly string[];
  /** What an order of valid parts still needs. */
  lacks?(order: { prompt: string; options: Options; purposes: string[] }): Localized | undefined;
  /** A job pays some of its rates, and not their sum. */
  hasAlternativeRates?: boolean;
  /** Each becomes a setting, in hundredths of a credit. `per` follows the amount. */
  rates: Record<Rate, { initial: number; per: Localized; providerCredits?: number }>;
  /** It has `TOKEN_RATES` too, and `price` is then the least that an answer costs. */
  metered?: true;
  /** The screen shows this, and the server works it out again. */
  price(rates: Record<Rate, number>, order: Priced<Options>): number;
}

export function defineTool<Rate extends string, Options = unknown>(
  tool: Tool<Rate, Options>,
): Tool<Rate, Options> {
  return tool;
}

/** The files' playing time, in started units. */
export function timeIn(files: readonly Measures[], unitMs: number): number {
  return Math.ceil(files.reduce((sum, { milliseconds }) => sum + (milliseconds ?? 0), 0) / unitMs);
}
