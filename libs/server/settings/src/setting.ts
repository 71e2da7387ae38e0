import type { Queryable } from '@krapao/db';
import { localized, text, type Localized } from '@krapao/protocol';
import * as z from 'zod/mini';

const whole = z.int().check(z.nonnegative());
const link = z.union([z.literal(''), z.url({ protocol: /^https$/ })]);

/** A kind says both what is valid and which field the console draws. */
const KINDS = {
  flag: z.boolean(),
  count: whole,
  /** Satang, or hundredths of a point or credit. */
  hundredths: whole,
  basisPoints: whole.check(z.maximum(10_000)),
  text: text(2000),
  localizedText: localized(2000),
  link,
  localizedLink: z.object({ th: link, en: link }),
};

export type SettingKind = keyof typeof KINDS;

export interface Setting<Value = unknown> {
  key: string;
  kind: SettingKind;
  label: Localized;
  /** In force until staff change it. */
  initial: Value;
  /** What a change would do beyond itself, for whoever approves it. */
  effect?(db: Queryable, change: { before: Value; after: Value }): Promise<Localized>;
  /** Sent to every browser in `/config.json`. */
  public?: true;
  /** The least and the most that a figure may be. */
  range?: Range;
  /** For a text that has a form, which its label describes. */
  accepts?(text: string): boolean;
  /** Why it bears on no money, limit or retention. Without this, a change takes two admins. */
  harmless?: string;
  schema: z.ZodMiniType;
}

export type Range = readonly [min: number, max: number];

type ValueOf<Kind extends SettingKind> = z.output<(typeof KINDS)[Kind]>;
/** What a setting of any kind may hold. */
export type AnyValue = ValueOf<SettingKind>;
type Declared<Kind extends SettingKind> = Omit<Setting<ValueOf<Kind>>, 'schema'> & {
  kind: Kind;
} & (ValueOf<Kind> extends number ? { range: Range } : unknown);

export function defineSetting<Kind extends SettingKind>(
  setting: Declared<Kind>,
): Setting<ValueOf<Kind>> {
  return { ...setting, schema: KINDS[setting.kind] };
}
