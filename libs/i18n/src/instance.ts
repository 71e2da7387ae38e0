import { secureStorage, STORAGE_KEYS, whileInFlight } from '@krapao/api-client';
import { brandNamesIn, type BrandNames, type Language } from '@krapao/protocol';
import {
  createInstance,
  type BackendModule,
  type PostProcessorModule,
  type ResourceKey,
} from 'i18next';
import { initReactI18next } from 'react-i18next';
import { useBrand } from './brand';

/** Each lazy namespace's file in each language. */
export const localeUrls = new Map<string, Record<Language, string>>();

// Fetched rather than imported, because a browser may remember a failed import and never retry it.
const backend: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    const url = localeUrls.get(namespace)?.[language as Language];
    if (!url) return done(new Error(`No texts are defined for ${namespace}.`), false);
    const reading = fetch(url)
      .then((response) =>
        response.ok ? response.json() : Promise.reject(new Error(`${response.status} for ${url}`)),
      )
      // `true` asks i18next for a retry.
      .then(
        (texts: ResourceKey) => done(null, texts),
        (error: Error) => done(error, true),
      );
    // A screen is waiting for these. Counted a moment later, since React may be rendering now.
    queueMicrotask(() => void whileInFlight(() => reading));
  },
};

// Browsers break Thai lines by a dictionary that lacks these loanwords, and so break inside them.
const INSIDE_LOANWORD = /พอ(?=ยต์)|พร(?=อมต์)|อม(?=ต์)/g;

// A text too short to wrap is left as it is, since it may be searched for or exported. So is one
// whose values have such a word: those are somebody's own.
const wholeWords: PostProcessorModule = {
  type: 'postProcessor',
  name: 'wholeWords',
  process: (text, _keys, { replace: values = {} }) =>
    text.length > 40 &&
    !Object.values(values).some((one) => typeof one === 'string' && one.match(INSIDE_LOANWORD))
      ? text.replace(INSIDE_LOANWORD, '$&\u2060')
      : text,
};

export const i18n = createInstance().use(backend).use(wholeWords).use(initReactI18next);

i18n.on('languageChanged', (language) => (document.documentElement.lang = language));

const defaultVariables = {
  get brand(): BrandNames {
    return brandNamesIn(i18n.language as Language, useBrand.getState());
  },
};

void i18n.init({
  lng: secureStorage.getItem(STORAGE_KEYS.language) === 'en' ? 'en' : 'th',
  fallbackLng: false,
  postProcess: wholeWords.name,
  ns: [],
  defaultNS: false,
  initAsync: false,
  maxRetries: 5,
  retryTimeout: 350,
  maxParallelReads: 10,
  // React escapes, and members' text must not be read as a key.
  interpolation: { escapeValue: false, skipOnVariables: true, defaultVariables },
});
