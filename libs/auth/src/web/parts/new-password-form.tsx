import { useCallForm } from '@krapao/form';
import type { ReactNode } from 'react';
import { setMissingPassword } from '../../contract';
import { useT } from '../texts';
import { NewPasswordFields } from './new-password-fields';
import { StepForm, StepTitle } from './step-form';

/** For a member whose password support has cleared. */
export function NewPasswordForm({ onChosen }: { onChosen(password: string): void }): ReactNode {
  const t = useT();
  const form = useCallForm(setMissingPassword, {
    defaultValues: { newPassword: '', confirmation: '' },
    toInput: ({ newPassword }) => ({ newPassword }),
    later: ['otpRef', 'otpPin'],
    send: ({ newPassword }) => onChosen(newPassword),
  });
  return (
    <StepForm submitLabel={t('next')} form={form}>
      <StepTitle title={t('password.missing')} text={t('password.missingText')} />
      <NewPasswordFields label={t('password.new')} />
    </StepForm>
  );
}
