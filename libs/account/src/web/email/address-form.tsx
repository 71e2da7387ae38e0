import { chakra } from '@chakra-ui/react';
import { errorText } from '@krapao/i18n';
import { parseEmail } from '@krapao/member/contract';
import { Button, showError, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { accountErrors } from '../../contract';
import { useT } from '../texts';
import { sendCode } from './send-code';

export function AddressForm({ initial }: { initial: string }): ReactNode {
  const t = useT();
  const { register, handleSubmit, setError, formState } = useForm({
    defaultValues: { email: initial },
  });

  async function send({ email }: { email: string }): Promise<void> {
    try {
      await sendCode(parseEmail(email) ?? email);
    } catch (error) {
      if (accountErrors.is(error, 'email_invalid', 'email_unchanged')) {
        setError('email', { message: await errorText(error) }, { shouldFocus: true });
      } else await showError(error);
    }
  }

  return (
    <chakra.form
      onSubmit={handleSubmit(send)}
      noValidate
      display="flex"
      flexDirection="column"
      flex="1"
      gap={4}
    >
      <TextField
        label={t('email.address')}
        hint={t('email.hint')}
        placeholder="name@example.com"
        inputMode="email"
        autoComplete="email"
        autoCapitalize="none"
        spellCheck={false}
        error={formState.errors.email?.message}
        {...register('email', {
          validate: (text) => parseEmail(text) !== null || t('errors.email_invalid'),
        })}
      />
      <Button type="submit" mt="auto" disabled={formState.isSubmitting}>
        {t('email.send')}
      </Button>
    </chakra.form>
  );
}
