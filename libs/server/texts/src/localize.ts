import type { Language, Localized } from '@krapao/protocol';

/** For a value that differs by language, such as a date. */
export function localize(textIn: (language: Language) => string): Localized {
  return { th: textIn('th'), en: textIn('en') };
}

export function joinTexts(parts: readonly (Localized | string)[], separator: string): Localized {
  return localize((language) =>
    parts.map((part) => (typeof part === 'string' ? part : part[language])).join(separator),
  );
}
