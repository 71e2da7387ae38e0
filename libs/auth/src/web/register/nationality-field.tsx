import { useLanguage } from '@krapao/i18n';
import { FOREIGN_NATIONALITIES } from '@krapao/member/contract';
import { SelectField } from '@krapao/ui';
import { useMemo, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useT } from '../texts';
import type { Details } from './details';

export function NationalityField(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { register, formState } = useFormContext<Details>();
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
      error={formState.errors.nationality?.message}
      {...register('nationality', { required: t('details.nationalityRequired') })}
    >
      <option value="">{t('details.chooseCountry')}</option>
      {options}
    </SelectField>
  );
}
