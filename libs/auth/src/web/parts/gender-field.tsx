import { ChoiceField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useT } from '../texts';

/** The form's `gender`. */
export function GenderField(): ReactNode {
  const t = useT();
  const { register, formState } = useFormContext<{ gender: string }>();
  return (
    <ChoiceField
      label={t('gender.label')}
      options={[
        { value: 'M', label: t('gender.M') },
        { value: 'F', label: t('gender.F') },
      ]}
      error={formState.errors.gender?.message}
      {...register('gender', { required: t('gender.required') })}
    />
  );
}
