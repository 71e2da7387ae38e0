import { useAction } from '@krapao/api-client';
import { showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { changeStaffPassword } from '../../contract';
import { Dialog } from '../kit/dialog';
import { useT } from '../texts';
import { NEW_PASSWORD, NewPasswordFields } from './new-password-fields';

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const change = useAction(changeStaffPassword);
  const form = useForm({ defaultValues: { password: '', ...NEW_PASSWORD } });
  const submit = form.handleSubmit(async ({ password, newPassword }) => {
    await change.mutateAsync({ password, newPassword });
    showToast('success', t('password.changed'));
    onClose();
  });
  return (
    <Dialog title={t('password.title')} submitLabel={t('save')} onSubmit={submit} onClose={onClose}>
      <TextField
        label={t('password.current')}
        type="password"
        autoComplete="current-password"
        error={form.formState.errors.password && t('required')}
        {...form.register('password', { required: true })}
      />
      <FormProvider {...form}>
        <NewPasswordFields />
      </FormProvider>
    </Dialog>
  );
}
