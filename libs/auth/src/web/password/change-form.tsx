import { Box } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { PasswordField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { changePassword, PASSWORD_MAX_LENGTH } from '../../contract';
import { NewPasswordFields } from '../parts/new-password-fields';
import { StepForm } from '../parts/step-form';
import { SupportLink } from '../parts/support-link';
import { useT } from '../texts';

export function ChangeForm({ onDone }: { onDone(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(changePassword, {
    defaultValues: { currentPassword: '', newPassword: '', confirmation: '' },
    toInput: ({ currentPassword, newPassword }) => ({ currentPassword, newPassword }),
    refusals: {
      currentPassword: ['password_wrong', 'password_locked', 'password_reset_required'],
      newPassword: ['password_unchanged', 'password_weak', 'password_common'],
    },
    onSuccess: onDone,
  });

  return (
    <StepForm submitLabel={t('password.title')} form={form}>
      <Box color="muted">{t('password.purpose')}</Box>
      <PasswordField
        label={t('password.current')}
        autoComplete="current-password"
        maxLength={PASSWORD_MAX_LENGTH}
        hint={t('password.forgotten')}
        {...form.field('currentPassword', { required: t('password.required') })}
      />
      <NewPasswordFields label={t('password.new')} />
      <SupportLink variant="plain" />
    </StepForm>
  );
}
