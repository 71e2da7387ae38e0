import { Box } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { errorText } from '@krapao/i18n';
import { memberErrors } from '@krapao/member/contract';
import { PasswordField, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { authErrors, changePassword, PASSWORD_MAX_LENGTH } from '../../contract';
import { NewPasswordFields, type NewPassword } from '../parts/new-password-fields';
import { StepForm } from '../parts/step-form';
import { useT } from '../texts';

type Fields = NewPassword & { currentPassword: string };

function fieldAtFault(error: unknown): keyof Fields | undefined {
  if (memberErrors.is(error, 'password_wrong', 'password_locked', 'password_reset_required'))
    return 'currentPassword';
  return authErrors.is(error, 'password_unchanged') ? 'newPassword' : undefined;
}

export function ChangeForm({ onDone }: { onDone(): void }): ReactNode {
  const t = useT();
  const form = useForm<Fields>({
    defaultValues: { currentPassword: '', newPassword: '', confirmation: '' },
  });

  async function change({ currentPassword, newPassword }: Fields): Promise<void> {
    try {
      await request(changePassword, { currentPassword, newPassword });
      onDone();
    } catch (error) {
      const field = fieldAtFault(error);
      if (field) form.setError(field, { message: await errorText(error) }, { shouldFocus: true });
      else await showError(error);
    }
  }

  return (
    <FormProvider {...form}>
      <StepForm submitLabel={t('password.title')} onSubmit={form.handleSubmit(change)}>
        <Box color="muted">{t('password.purpose')}</Box>
        <PasswordField
          label={t('password.current')}
          autoComplete="current-password"
          maxLength={PASSWORD_MAX_LENGTH}
          hint={t('password.forgotten')}
          error={form.formState.errors.currentPassword?.message}
          {...form.register('currentPassword', { required: t('password.required') })}
        />
        <NewPasswordFields label={t('password.new')} />
      </StepForm>
    </FormProvider>
  );
}
