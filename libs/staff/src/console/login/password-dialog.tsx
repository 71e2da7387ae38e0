import { useCallForm } from '@krapao/form';
import { showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { changeStaffPassword } from '../../contract';
import { Dialog } from '../kit/dialog';
import { useT } from '../texts';
import { NEW_PASSWORD, NewPasswordFields } from './new-password-fields';

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(changeStaffPassword, {
    defaultValues: { password: '', ...NEW_PASSWORD },
    toInput: ({ password, newPassword }) => ({ password, newPassword }),
    refusals: { password: ['password_wrong'], newPassword: ['password_common'] },
    onSuccess() {
      showToast('success', t('password.changed'));
      onClose();
    },
  });
  return (
    <Dialog title={t('password.title')} submitLabel={t('save')} form={form} onClose={onClose}>
      <TextField
        label={t('password.current')}
        type="password"
        autoComplete="current-password"
        {...form.field('password', { required: true })}
      />

      <NewPasswordFields />
    </Dialog>
  );
}
