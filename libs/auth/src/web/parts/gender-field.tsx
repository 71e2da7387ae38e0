import { useSurroundingForm } from '@krapao/form';
import { ChoiceField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** The form's `gender`. */
export function GenderField(): ReactNode {
  const t = useT();
  const form = useSurroundingForm<{ gender: string }>();
  return (
    <ChoiceField
      label={t('gender.label')}
      options={[
        { value: 'M', label: t('gender.M') },
        { value: 'F', label: t('gender.F') },
      ]}
      {...form.field('gender', { required: t('gender.required') })}
    />
  );
}
