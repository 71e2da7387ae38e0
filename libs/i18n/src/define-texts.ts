import { LANGUAGES, type Language, type Localized } from '@krapao/protocol';
import { useTranslation } from 'react-i18next';
import { useBrand } from './brand';
import { i18n, localeUrls } from './instance';

type Singular<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

type KeyOf<Locale> = {
  [Name in keyof Locale & string]: Locale[Name] extends string
    ? Singular<Name>
    : `${Name}.${KeyOf<Locale[Name]>}`;
}[keyof Locale & string];

export type Translate<Locale> = (
  key: KeyOf<Locale>,
  values?: Record<string, string | number>,
) => string;

/** A text that another library will show, such as a menu item's label. */
export interface TextRef {
  namespace: string;
  key: string;
}

export interface Texts<Locale = unknown> {
  /** Suspends until the texts have loaded. */
  useT(): Translate<Locale>;
  ref(key: KeyOf<Locale>): TextRef;
  preload(): Promise<void>;
}

function useNamespace(namespace: string): (key: string, values?: object) => string {
  const { t } = useTranslation(namespace, { i18n });
  // Any text may name the brand, so a new one redraws them all.
  useBrand();
  if (!i18n.hasResourceBundle(i18n.language, namespace)) {
    // Named like a lost script, since the cause and the cure are the same.
    throw Object.assign(new Error(`The texts of ${namespace} did not load.`), {
      name: 'ChunkLoadError',
    });
  }
  return (key, replace) =>
    t(key, { replace, count: (replace as { count?: number } | undefined)?.count });
}

/**
 * A library's namespace, with keys typed by its Thai file. Pass the files' URLs to load them on
 * first use, or their contents for what must show when the network is down.
 */
export function defineTexts<Locale extends object>(
  namespace: string,
  locales: Record<Language, string> | Record<Language, object>,
): Texts<Locale> {
  if (typeof locales.th === 'string')
    localeUrls.set(namespace, locales as Record<Language, string>);
  else
    for (const language of LANGUAGES)
      i18n.addResourceBundle(language, namespace, locales[language]);
  return {
    useT: () => useNamespace(namespace),
    ref: (key) => ({ namespace, key }),
    preload: () => i18n.loadNamespaces(namespace),
  };
}

/** For a word that other libraries' screens show, such as a tab's, so that they need no file for it. */
export const bundledText = (namespace: string, { th, en }: Localized): TextRef =>
  defineTexts<{ text: string }>(namespace, { th: { text: th }, en: { text: en } }).ref('text');

export const preloadText = ({ namespace }: TextRef): Promise<void> =>
  i18n.loadNamespaces(namespace);

export function useTextOf({ namespace, key }: TextRef): string {
  return useNamespace(namespace)(key);
}
