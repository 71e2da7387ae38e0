import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useT } from '../texts';
import { NewPasswordFields, type NewPassword } from './new-password-fields';
import { StepForm, StepTitle } from './step-form';

/** For a member whose password support has cleared. */
export function NewPasswordForm({ onChosen }: { onChosen(password: string): void }): ReactNode {
  const t = useT();
  const form = useForm<NewPassword>({ defaultValues: { newPassword: '', confirmation: '' } });
  return (
    <FormProvider {...form}>
      <StepForm
        submitLabel={t('continue')}
        onSubmit={form.handleSubmit(({ newPassword }) => onChosen(newPassword))}
      >
        <StepTitle title={t('password.missing')} text={t('password.missingText')} />
        <NewPasswordFields label={t('password.new')} />
      </StepForm>
    </FormProvider>
  );
}
