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
  /** Sent to every browser in `/config.json`. */
  public?: true;
  schema: z.ZodMiniType;
}

export function defineSetting<Kind extends SettingKind>(
  setting: Omit<Setting<z.output<(typeof KINDS)[Kind]>>, 'schema'> & { kind: Kind },
): Setting<z.output<(typeof KINDS)[Kind]>> {
  return { ...setting, schema: KINDS[setting.kind] };
}
