import { brandNamesIn, type Language, type Localized } from '@krapao/protocol';
import { createInstance } from 'i18next';
import { currentBrand } from './brand';
import { localize } from './localize';

type Singular<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

/** The dotted path of each text in a locale file. */
export type TextKey<Locale> = {
  [Name in keyof Locale & string]: Locale[Name] extends string
    ? Singular<Name>
    : `${Name}.${TextKey<Locale[Name]>}`;
}[keyof Locale & string];

/** What fills the `{{placeholders}}`. A numeric `count` also chooses between `_one` and `_other`. */
export type TextValues = Record<string, string | number | Localized>;

/** Gives both languages, since a text is often stored before anyone knows who will read it. */
export type ServerTexts<Locale> = (key: TextKey<Locale>, values?: TextValues) => Localized;

function valuesIn(language: Language, values: TextValues): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'object' ? value[language] : value,
    ]),
  );
}

/** A library's `t`, with keys typed by its Thai file. A value goes in as it is, whoever typed it. */
export function defineServerTexts<Locale extends object>(locales: {
  th: Locale;
  en: object;
}): ServerTexts<Locale> {
  const i18n = createInstance();
  void i18n.init({
    resources: { th: { translation: locales.th }, en: { translation: locales.en } },
    fallbackLng: false,
    initAsync: false,
    nsSeparator: false,
    // Nothing here is HTML, and what a member typed must not be read as a placeholder or a key.
    interpolation: { escapeValue: false, skipOnVariables: true },
    parseMissingKeyHandler(key) {
      throw new Error(`There is no text for ${key}.`);
    },
    missingInterpolationHandler(text, [placeholder]: string[]) {
      throw new Error(`There is no value for ${placeholder} in “${text}”.`);
    },
  });

  return (key, values = {}) => {
    const count = typeof values.count === 'number' ? values.count : undefined;
    return localize((lng) => {
      const replace = { ...valuesIn(lng, values), brand: brandNamesIn(lng, currentBrand()) };
      return i18n.t(key as string, { lng, count, replace });
    });
  };
}
