import { useLanguage } from '@krapao/i18n';
import { FOREIGN_NATIONALITIES } from '@krapao/member/contract';
import type { Language } from '@krapao/protocol';
import { SelectField } from '@krapao/ui';
import { useMemo, type ReactNode } from 'react';
import { CHOICES, type ChoiceField } from '../../contract';
import { useT } from '../texts';
import { useAnswer } from '../wizard/application';

function countriesIn(language: Language): { value: string; label: string }[] {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  const { compare } = new Intl.Collator(language);
  return FOREIGN_NATIONALITIES.map((value) => ({ value, label: names.of(value) ?? value })).sort(
    (a, b) => compare(a.label, b.label),
  );
}

export function ChoiceQuestion({ name }: { name: ChoiceField | 'nationality' }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { field, fieldState } = useAnswer(name);
  const countries = useMemo(
    () => (name === 'nationality' ? countriesIn(language) : []),
    [name, language],
  );
  const options =
    name === 'nationality'
      ? countries
      : CHOICES[name].map((value) => ({ value, label: t(`choices.${value}`) }));
  return (
    <SelectField {...field} label={t(`fields.${name}`)} error={fieldState.error?.message}>
      <option value="">{t('choose')}</option>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
