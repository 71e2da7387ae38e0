import { useLanguage } from '@krapao/i18n';
import { ChoiceField, SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFormState, useWatch, type UseFormReturn } from 'react-hook-form';
import {
  ACCOUNT_TYPES,
  BANKS,
  parseAccountNumber,
  type PayoutAccountView,
  type TypedBeneficiary,
} from '../../contract';
import { useT } from '../texts';

interface NumberFieldsProps {
  form: UseFormReturn<TypedBeneficiary>;
  edited?: PayoutAccountView;
}

export function NumberFields({
  form: { register, control },
  edited,
}: NumberFieldsProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { errors } = useFormState({ control });
  const [type, bankCode, number] = useWatch({ control, name: ['type', 'bankCode', 'number'] });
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
        {...register('type')}
      />
      {type === 'bank' && (
        <SelectField
          label={t('account.bank')}
          error={errors.bankCode && t('account.chooseBank')}
          {...register('bankCode', {
            validate: (code, all) => all.type !== 'bank' || Boolean(code),
          })}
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
        error={errors.number?.message}
        {...register('number', {
          validate: (typed, all) =>
            (typed.trim() === '' && edited?.type === all.type) ||
            parseAccountNumber(all.type, typed) !== null ||
            t(`account.invalid.${all.type}`),
        })}
      />
    </>
  );
}
