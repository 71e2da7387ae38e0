import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { LANGUAGES, type Language } from '@krapao/protocol';
import { useSyncExternalStore } from 'react';
import { i18n } from './instance';

function subscribe(onChange: () => void): () => void {
  i18n.on('languageChanged', onChange);
  return () => i18n.off('languageChanged', onChange);
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, () => i18n.language as Language);
}

/** The language picked on this device, if any. */
export function chosenLanguage(): Language | undefined {
  return LANGUAGES.find((language) => language === secureStorage.getItem(STORAGE_KEYS.language));
}

/** Switches only once every text in use has arrived. Otherwise it rejects, and nothing changes. */
export async function changeLanguage(language: Language): Promise<void> {
  const missing = (): string[] =>
    [i18n.options.ns ?? []]
      .flat()
      .filter(
        (name) =>
          i18n.hasResourceBundle(i18n.language, name) && !i18n.hasResourceBundle(language, name),
      );
  if (missing().length > 0) await i18n.reloadResources([language], missing());
  if (missing().length > 0) throw new Error(`The texts in ${language} did not load.`);
  secureStorage.setItem(STORAGE_KEYS.language, language);
  await i18n.changeLanguage(language);
}
