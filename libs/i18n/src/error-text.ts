import { NoAnswerError } from '@krapao/api-client';
import { Refusal } from '@krapao/protocol';
import { useTranslation } from 'react-i18next';
import { i18n, localeUrls } from './instance';
import en from './locales/en.json';
import th from './locales/th.json';

i18n.addResourceBundle('th', 'common', th).addResourceBundle('en', 'common', en);

/** The console has no member app's texts, so there a library's console texts word all its refusals. */
function scopeOf(error: unknown): string {
  if (!(error instanceof Refusal)) return 'common';
  const inConsole = `${error.scope}-console`;
  return !localeUrls.has(error.scope) && localeUrls.has(inConsole) ? inConsole : error.scope;
}

function translate(error: unknown): string {
  if (!(error instanceof Refusal)) {
    return i18n.t(error instanceof NoAnswerError ? 'noAnswer' : 'unexpected', { ns: 'common' });
  }
  // An input's `problem` is in English, and comes in Thai too wherever a person can cause it.
  const checkIt = i18n.t('checkIt', { ns: 'common' });
  const problem = { th: checkIt, en: error.details.problem ?? checkIt };
  // A code newer than this app still has the server's own message.
  return i18n.t(`errors.${error.code}`, {
    ns: scopeOf(error),
    replace: { ...problem, ...error.details },
    defaultValue: error.message,
  });
}

/** Any failure in the member's language, from the texts of the library that refused. */
export async function errorText(error: unknown): Promise<string> {
  await i18n.loadNamespaces(scopeOf(error));
  return translate(error);
}

export function useErrorText(error: unknown): string | undefined {
  const { ready } = useTranslation(scopeOf(error), { i18n, useSuspense: false });
  return error && ready ? translate(error) : undefined;
}
