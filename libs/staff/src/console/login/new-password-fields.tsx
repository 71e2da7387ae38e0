import { useSurroundingForm } from '@krapao/form';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { STAFF_PASSWORD_LENGTH } from '../../contract';
import { useT } from '../texts';

export const NEW_PASSWORD = { newPassword: '', again: '' };

export function NewPasswordFields(): ReactNode {
  const t = useT();
  const form = useSurroundingForm<typeof NEW_PASSWORD>();
  const { min, max } = STAFF_PASSWORD_LENGTH;
  const rule = t('password.rule', { min, max });
  return (
    <>
      <TextField
        label={t('password.new')}
        type="password"
        autoComplete="new-password"
        hint={rule}
        {...form.field('newPassword', { invalid: rule })}
      />
      <TextField
        label={t('password.again')}
        type="password"
        autoComplete="new-password"
        {...form.field('again', {
          check: (again, { newPassword }) => again !== newPassword && t('password.differs'),
        })}
      />
    </>
  );
}
