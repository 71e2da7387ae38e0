import { TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { REASON_MAX_LENGTH } from '../contract/staff';
import { useT } from './texts';

export function ReasonField({ control }: { control: Control<{ reason: string }> }): ReactNode {
  const t = useT();
  const { field, fieldState } = useController({
    control,
    name: 'reason',
    defaultValue: '',
    shouldUnregister: true,
    rules: { validate: (typed) => typed.trim() !== '' },
  });
  return (
    <TextAreaField
      {...field}
      label={t('reason')}
      hint={t('ownerSees')}
      maxLength={REASON_MAX_LENGTH}
      error={fieldState.error && t('reasonRequired')}
    />
  );
}
