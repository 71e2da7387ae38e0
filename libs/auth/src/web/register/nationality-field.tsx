import { useSurroundingForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { FOREIGN_NATIONALITIES } from '@krapao/member/contract';
import { SelectField } from '@krapao/ui';
import { useMemo, type ReactNode } from 'react';
import { useT } from '../texts';
import type { Details } from './details';

export function NationalityField(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useSurroundingForm<Details>();
  const options = useMemo(() => {
    const names = new Intl.DisplayNames(language, { type: 'region' });
    const { compare } = new Intl.Collator(language);
    return FOREIGN_NATIONALITIES.map((code) => ({ code, name: names.of(code) ?? code }))
      .sort((a, b) => compare(a.name, b.name))
      .map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ));
  }, [language]);

  return (
    <SelectField
      label={t('details.nationality')}
      {...form.field('nationality', { required: t('details.nationalityRequired') })}
    >
      <option value="">{t('details.chooseCountry')}</option>
      {options}
    </SelectField>
  );
}
