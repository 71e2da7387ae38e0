import * as z from 'zod/mini';
import type { AppLink, AppPath, ConsoleLink } from './links';

export const LANGUAGES = ['th', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Localized = Record<Language, string>;

export const language = z.enum(LANGUAGES);
export const nothing = z.object({});
/** The answer to a staff call that may have to wait for a second person. */
export const doneOrAsked = z.object({ awaitsApproval: z.boolean() });
export type DoneOrAsked = z.output<typeof doneOrAsked>;
export const pinCode = z.string().check(z.regex(/^\d{6}$/, 'must be 6 digits'));
export const memberId = z.string().check(z.regex(/^\d{13}$/, 'must be 13 digits'));

/** An amount to move, in hundredths. The bound keeps sums exact in a JavaScript number. */
export const hundredths = z.int().check(z.positive(), z.maximum(1_000_000_000_000));

/** An instant, as ISO 8601 text. */
export const instant = z.string();

/** Text that only our own code writes, so that its type is all the check that it needs. */
const written = <Text extends string>(): z.ZodMiniType<Text, Text> =>
  z.string() as z.ZodMiniType as z.ZodMiniType<Text, Text>;
export const appPath = written<AppPath>();
export const appLink = written<AppLink>();
export const consoleLink = written<ConsoleLink>();

export function text(maxLength: number): z.ZodMiniString<string> {
  return z.string().check(z.trim(), z.maxLength(maxLength));
}

export function localized(
  maxLength: number,
): z.ZodMiniObject<Record<Language, z.ZodMiniString<string>>> {
  return z.object({ th: text(maxLength), en: text(maxLength) });
}

/** Where a list goes on. A caller passes back the `nextCursor` that it was given. */
export const cursor = z.optional(text(200));

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item extends z.ZodMiniType>(
  item: Item,
): z.ZodMiniType<Page<z.output<Item>>> {
  return z.object({ items: z.array(item), nextCursor: z.nullable(z.string()) });
}

/** Names the state in which a console read found a record. */
export const version = z.string();

/** That `version`, sent back with an edit. The edit is refused if the record has changed since. */
export const editedVersion = z.optional(z.string().check(z.maxLength(64)));
