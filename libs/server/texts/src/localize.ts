import type { Language, Localized } from '@krapao/protocol';
import { formatDate, formatDateTime } from '@krapao/thai';

/** For a value that differs by language. */
export function localize(textIn: (language: Language) => string): Localized {
  return { th: textIn('th'), en: textIn('en') };
}

export function dateText(at: Date): Localized {
  return localize((language) => formatDate(at, language));
}

export function dateTimeText(at: Date): Localized {
  return localize((language) => formatDateTime(at, language));
}

export function joinTexts(parts: readonly (Localized | string)[], separator: string): Localized {
  return localize((language) =>
    parts.map((part) => (typeof part === 'string' ? part : part[language])).join(separator),
  );
}
