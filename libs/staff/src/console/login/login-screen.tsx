import { startSession } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { parseDigits } from '@krapao/thai';
import { Button, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { staffLogin } from '../../contract';
import { useT } from '../texts';
import { CodeField } from './code-field';
import { Gate } from './gate';

export function LoginScreen(): ReactNode {
  const t = useT();
  const form = useCallForm(staffLogin, {
    defaultValues: { username: '', password: '', code: '' },
    toInput: (values) => ({ ...values, code: parseDigits(values.code, 6) }),
    onSuccess: ({ token }) => startSession(token),
  });
  return (
    <Gate title={t('login.title')}>
      <Form form={form}>
        <TextField
          label={t('login.username')}
          autoComplete="username"
          autoCapitalize="none"
          {...form.field('username', { required: true })}
        />
        <TextField
          label={t('login.password')}
          type="password"
          autoComplete="current-password"
          {...form.field('password', { required: true })}
        />
        <CodeField />
        <FormFailure form={form} />
        <Button type="submit" disabled={form.isSending}>
          {t('login.submit')}
        </Button>
      </Form>
    </Gate>
  );
}
