import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';

/** Writes an instant in Bangkok time and the present language. */
export function useWhen(): (instant: string) => string {
  const language = useLanguage();
  return (instant) => formatDateTime(instant, language);
}
