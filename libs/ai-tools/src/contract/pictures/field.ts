import type { Language, Localized } from '@krapao/protocol';
import * as z from 'zod/mini';
import type { ToolOptions } from '../shown-job';
import { charactersIn, MAX_PROMPT_CHARACTERS } from '../tools/tool';

export const MAX_SEED = 4_294_967_294;

export interface Choice<Value = string | number> {
  value: Value;
  label: Localized;
  /** Of a shape: its width over its height, from which its thumbnail is drawn. */
  ratio?: number;
}

interface Common {
  label: Localized;
  hint?: Localized;
  /** It is folded under "More settings". */
  advanced?: true;
  /** Otherwise it is neither shown nor sent. */
  when?(order: { options: ToolOptions; hasPicture: boolean }): boolean;
}

type Control =
  /** A prompt of its own, so it is translated. `negative` names what to leave out. */
  | { kind: 'text'; required?: true; negative?: true }
  /** With `drawings`, each choice has a thumbnail named `<drawings>-<value>`. */
  | { kind: 'choice'; choices: readonly Choice[]; drawings?: string }
  /** Its value is the chosen values, between commas. */
  | { kind: 'several'; choices: readonly Choice<string>[]; min: number; max: number }
  | { kind: 'range'; min: number; max: number; step: number }
  | { kind: 'flag' }
  | { kind: 'seed' };

/** One option of a picture tool. Its control and its validation both follow from this. */
export type Field<Value = ToolOptions[string]> = Common & Control & { initial: Value };

export const textField = (field: Common & { required?: true; negative?: true }): Field<string> => ({
  ...field,
  kind: 'text',
  initial: '',
});

/** It starts at the first choice, unless said. */
export const choiceField = <const Value extends string | number>(
  field: Common & {
    choices: readonly [Choice<Value>, ...Choice<Value>[]];
    initial?: Value;
    drawings?: string;
  },
): Field<Value> => ({ initial: field.choices[0].value, ...field, kind: 'choice' });

export const rangeField = (
  field: Common & { min: number; max: number; step: number; initial: number },
): Field<number> => ({ ...field, kind: 'range' });

export const chosenIn = (value: ToolOptions[string]): string[] =>
  String(value).split(',').filter(Boolean);

/** Choices that read the same in both languages, such as numbers. */
export function plainChoices<const Value extends string | number>(
  first: Value,
  ...others: Value[]
): [Choice<Value>, ...Choice<Value>[]] {
  const choiceOf = (value: Value): Choice<Value> => ({
    value,
    label: { th: String(value), en: String(value) },
  });
  return [choiceOf(first), ...others.map(choiceOf)];
}

export function schemaOf(field: Field): z.ZodMiniType<ToolOptions[string]> {
  switch (field.kind) {
    case 'text':
      return z.string().check(
        z.trim(),
        z.refine(
          (text) => charactersIn(text) <= MAX_PROMPT_CHARACTERS,
          `has more than ${MAX_PROMPT_CHARACTERS} characters`,
        ),
      );
    case 'choice':
      return z.literal(field.choices.map(({ value }) => value));
    case 'several':
      return z.string().check(
        z.refine((value) => {
          const chosen = chosenIn(value);
          const known = field.choices.filter((choice) => chosen.includes(choice.value)).length;
          return known === chosen.length && known >= field.min && known <= field.max;
        }, `takes ${field.min} to ${field.max} of its choices`),
      );
    case 'range':
      return (Number.isInteger(field.step) ? z.int() : z.number()).check(
        z.minimum(field.min),
        z.maximum(field.max),
      );
    case 'flag':
      return z.boolean();
    case 'seed':
      return z.int().check(z.minimum(0), z.maximum(MAX_SEED));
  }
}

/** A value as a member reads it. */
export function shownValue(field: Field, value: ToolOptions[string], language: Language): string {
  if (field.kind === 'flag')
    return (value ? { th: 'ใช่', en: 'Yes' } : { th: 'ไม่', en: 'No' })[language];
  if (field.kind === 'range' && field.max <= 1) return `${Math.round(Number(value) * 100)}%`;
  if (!('choices' in field)) return String(value);
  return field.choices
    .filter((choice) => chosenIn(value).includes(String(choice.value)))
    .map(({ label }) => label[language])
    .join(', ');
}
