import { Form, useCallForm } from '@krapao/form';
import { parseEmail } from '@krapao/member/contract';
import { Button, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { sendEmailCode } from '../../contract';
import { useT } from '../texts';
import { sendCode } from './send-code';

export function AddressForm({ initial }: { initial: string }): ReactNode {
  const t = useT();
  const form = useCallForm(sendEmailCode, {
    defaultValues: { email: initial },
    keeps: ['email'],
    toInput: ({ email }) => ({ email: parseEmail(email) }),
    refusals: { email: ['email_invalid', 'email_unchanged'] },
    send: ({ email }) => sendCode(email),
  });

  return (
    <Form form={form} flex="1">
      <TextField
        label={t('email.address')}
        hint={t('email.hint')}
        placeholder="name@example.com"
        inputMode="email"
        autoComplete="email"
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('email', { invalid: t('errors.email_invalid') })}
      />
      <Button type="submit" mt="auto" disabled={form.isSending}>
        {t('email.send')}
      </Button>
    </Form>
  );
}
