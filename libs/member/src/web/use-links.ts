import { useAppConfig } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import type { Localized } from '@krapao/protocol';

const NAMES = ['terms', 'privacy', 'promotion', 'support', 'startVideo', 'coverImage'] as const;

/** The operator's links in the member's language, or failing that in the other. Unset ones are missing. */
export function useLinks(): Partial<Record<(typeof NAMES)[number], string>> {
  const { settings } = useAppConfig();
  const language = useLanguage();
  return Object.fromEntries(
    NAMES.map((name) => {
      const link = settings[`links.${name}`] as Localized | string | undefined;
      return [
        name,
        (typeof link === 'object' ? link[language] || link.th || link.en : link) || undefined,
      ];
    }),
  );
}
