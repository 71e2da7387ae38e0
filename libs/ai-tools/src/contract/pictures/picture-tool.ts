import type { Localized } from '@krapao/protocol';
import * as z from 'zod/mini';
import { AI_MASK, AI_REFERENCE, AI_SOURCE } from '../purposes';
import type { ToolOptions } from '../shown-job';
import type { IMAGE_CATEGORIES, Slot, Tool } from '../tools/tool';
import { type Field, schemaOf } from './field';
import type { Goal } from './goals';
import { ANY_SHAPE, type Enlargement, obeys, type Size, type SizeRule } from './sizes';

/** One request to the provider of the tool's engine. */
export interface PictureCall<Rate extends string = string> {
  /** An endpoint or a model, as the engine's adapter knows it. */
  to: string;
  /** An empty one is not sent. */
  fields: Partial<ToolOptions>;
  /** It costs this rate, times `units`: the pictures or seconds that it asks for. */
  rate: Rate;
  units?: number;
  /** Stands under its picture. */
  caption?: string;
  /** The picture is shrunk to this first. */
  maxPixels?: number;
  /** The provider's names for the files, where they are unusual. */
  fileNames?: { source: string; reference: string };
}

/** A `mask` goes as a file of its own, a `sketch` is drawn into the picture, and a `frame` sets its sides. */
export type PictureEditor = 'mask' | 'sketch' | 'frame';

interface Asked<Options> {
  prompt: string;
  options: Options;
  hasPicture: boolean;
}

type Described = 'id' | 'path' | 'engine' | 'icon' | 'name' | 'about';

interface Declaration<Rate extends string, Options> extends Pick<Tool<Rate>, Described | 'rates'> {
  category: (typeof IMAGE_CATEGORIES)[number];
  goal: Goal;
  /** Shown under its name, for those who choose by model. */
  model?: string;
  prompt?: { label: Localized; optional?: true };
  /** Of a tool that begins with words: the prompt that its drawing illustrates. */
  sample?: Localized;
  /** The picture that it works on. */
  source?: {
    sizes(options: Options): SizeRule;
    optional?: true;
    editor?: PictureEditor;
    /** The options that suit a picture which has just been chosen. */
    suggests?(size: Size): Partial<NoInfer<Options>>;
    /** Of a tool that enlarges: what a picture that is sent at this size comes back as. */
    enlarged?(sent: Size, options: Options): Enlargement;
    /** The camera to open first. */
    selfie?: true;
  };
  /** A second picture, which the member may leave out. */
  reference?: { label: Localized };
  /** Its result has the source's shape, so a slider can show one over the other. */
  compares?: true;
  fields: { [Name in keyof Options]: Field<Options[Name]> };
  /** A rule that spans fields, and what to tell whoever has not met it. */
  needs?: { text: Localized; isMet(order: Asked<Options> & { hasReference: boolean }): boolean };
  /** The price is the sum of these, so it must not depend on the prompt or the pictures. */
  calls(order: Asked<Options>): PictureCall<NoInfer<Rate>>[];
}

export type PictureTool = Tool<string, ToolOptions> & Declaration<string, ToolOptions>;

/** Half of what Stability charges in its own credits, rounded up to 0.50. */
export const perPicture = (providerCredits: number, model = ''): Tool['rates'][string] => ({
  providerCredits,
  initial: Math.ceil(providerCredits) * 50,
  per: { th: `ต่อรูป ${model}`.trim(), en: `a picture ${model && `on ${model}`}`.trim() },
});

export const copiesOf = <Call>(count: number, call: Call): Call[] =>
  Array.from({ length: count }, () => call);

export const costOf = (rates: Record<string, number>, { rate, units = 1 }: PictureCall): number =>
  (rates[rate] ?? 0) * units;

export const initialOptions = ({ fields }: PictureTool): ToolOptions =>
  Object.fromEntries(Object.entries(fields).map(([name, { initial }]) => [name, initial]));

export const fieldsInUse = (
  { fields }: Pick<PictureTool, 'fields'>,
  order: { options: ToolOptions; hasPicture: boolean },
): [string, Field][] => Object.entries(fields).filter(([, field]) => field.when?.(order) ?? true);

function slotsOf({ source, reference }: Declaration<string, ToolOptions>): Slot<ToolOptions>[] {
  if (!source) return [];
  const slots: (Slot<ToolOptions> | false | undefined)[] = [
    {
      purpose: AI_SOURCE,
      optional: source.optional,
      fits: (size, options) => obeys(source.sizes(options), size),
    },
    source.editor === 'mask' && { purpose: AI_MASK, fits: (size) => obeys(ANY_SHAPE, size) },
    reference && { purpose: AI_REFERENCE, optional: true, fits: (size) => obeys(ANY_SHAPE, size) },
  ];
  return slots.flatMap((slot) => slot || []);
}

/** Works out what the pipeline needs of a tool: its schema, its files and its price. */
export function definePictureTool<Rate extends string, Options extends ToolOptions>(
  typed: Declaration<Rate, Options>,
): PictureTool {
  const tool = typed as unknown as Declaration<string, ToolOptions>;
  const fields = Object.entries(tool.fields);
  const texts = fields.flatMap(([name, field]) =>
    field.kind === 'text' ? { ...field, name } : [],
  );
  return {
    ...tool,
    withoutPrompt: tool.prompt ? tool.prompt.optional : true,
    hasAlternativeRates: Object.keys(tool.rates).length > 1,
    slots: slotsOf(tool),
    promptOptions: texts.filter(({ negative }) => !negative).map(({ name }) => name),
    options: z.object(
      Object.fromEntries(
        fields.map(([name, field]) => [name, z._default(schemaOf(field), field.initial)]),
      ),
    ),
    lacks({ prompt, options, purposes }) {
      const empty = texts.find(({ name, required }) => required && !String(options[name]).trim());
      if (empty) return { th: `กรุณากรอก “${empty.label.th}”`, en: `Fill in “${empty.label.en}”.` };
      const hasPicture = purposes.includes(AI_SOURCE.name);
      const hasReference = purposes.includes(AI_REFERENCE.name);
      const isMet = tool.needs?.isMet({ prompt, options, hasPicture, hasReference });
      return isMet ? undefined : tool.needs?.text;
    },
    price: (rates, { prompt, options }) =>
      tool
        .calls({ prompt, options, hasPicture: false })
        .reduce((sum, call) => sum + costOf(rates, call), 0),
  };
}
