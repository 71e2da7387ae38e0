import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { STAFF_PASSWORD_LENGTH } from '../../contract';
import { useT } from '../texts';

export const NEW_PASSWORD = { newPassword: '', again: '' };

export function NewPasswordFields(): ReactNode {
  const t = useT();
  const { register, formState } = useFormContext<typeof NEW_PASSWORD>();
  const { min, max } = STAFF_PASSWORD_LENGTH;
  const rule = t('password.rule', { min, max });
  return (
    <>
      <TextField
        label={t('password.new')}
        type="password"
        autoComplete="new-password"
        hint={rule}
        error={formState.errors.newPassword && rule}
        {...register('newPassword', { required: true, minLength: min, maxLength: max })}
      />
      <TextField
        label={t('password.again')}
        type="password"
        autoComplete="new-password"
        error={formState.errors.again && t('password.differs')}
        {...register('again', { validate: (again, { newPassword }) => again === newPassword })}
      />
    </>
  );
}
