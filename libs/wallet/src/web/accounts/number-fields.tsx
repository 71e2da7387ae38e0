import { useSurroundingForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { ChoiceField, SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import {
  ACCOUNT_TYPES,
  BANKS,
  parseAccountNumber,
  type PayoutAccountView,
  type TypedBeneficiary,
} from '../../contract';
import { useT } from '../texts';

export function NumberFields({ edited }: { edited?: PayoutAccountView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useSurroundingForm<TypedBeneficiary>();
  const [type, bankCode, number] = useWatch({
    control: form.control,
    name: ['type', 'bankCode', 'number'],
  });
  const kept = edited?.type === type ? edited.maskedNumber : undefined;
  const digits = type === 'bank' ? BANKS[bankCode ?? '']?.digits : undefined;
  const typedLength = parseAccountNumber('bank', number)?.length;
  const unusual = digits && typedLength && typedLength !== digits;

  return (
    <>
      <ChoiceField
        label={t('account.type')}
        stacked
        options={ACCOUNT_TYPES.map((value) => ({ value, label: t(`account.types.${value}`) }))}
        {...form.field('type')}
      />
      {type === 'bank' && (
        <SelectField
          label={t('account.bank')}
          {...form.field('bankCode', { required: t('account.chooseBank') })}
        >
          <option value="">{t('account.chooseBank')}</option>
          {Object.entries(BANKS).map(([code, { name }]) => (
            <option key={code} value={code}>
              {name[language]}
            </option>
          ))}
        </SelectField>
      )}
      <TextField
        label={t(`account.numbers.${type}`)}
        inputMode={type === 'mobile' ? 'tel' : 'numeric'}
        autoComplete="off"
        textStyle="figure"
        hint={
          unusual
            ? t('account.unusualLength', { digits })
            : kept && t('account.keepNumber', { kept })
        }
        {...form.field('number', {
          check: (typed, all) => {
            const isKept = typed.trim() === '' && edited?.type === all.type;
            return (
              !isKept &&
              parseAccountNumber(all.type, typed) === null &&
              t(`account.invalid.${all.type}`)
            );
          },
        })}
      />
    </>
  );
}
