import { changeLanguage, useLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { ChoiceField, showToast } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

// Each in its own language, for whoever cannot read the present one.
const OPTIONS = [
  { value: 'th', label: 'ไทย' },
  { value: 'en', label: 'English' },
];

export function LanguageChoice(): ReactNode {
  const t = useT();
  return (
    <ChoiceField
      label={t('settings.language')}
      name="language"
      options={OPTIONS}
      value={useLanguage()}
      onChange={({ target }) =>
        changeLanguage(target.value as Language).catch(() =>
          showToast('error', t('settings.languageFailed')),
        )
      }
    />
  );
}
