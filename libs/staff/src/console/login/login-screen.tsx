import { Stack } from '@chakra-ui/react';
import { startSession, useAction } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { parseDigits } from '@krapao/thai';
import { Button, Notice, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { staffLogin } from '../../contract';
import { useT } from '../texts';
import { Gate } from './gate';

export function LoginScreen(): ReactNode {
  const t = useT();
  const login = useAction(staffLogin);
  const { register, handleSubmit, formState } = useForm({
    defaultValues: { username: '', password: '', code: '' },
  });
  const { errors } = formState;
  const submit = handleSubmit((values) =>
    login.mutate(values, { onSuccess: ({ token }) => startSession(token) }),
  );
  return (
    <Gate title={t('login.title')}>
      <Stack as="form" gap={4} onSubmit={submit}>
        <TextField
          label={t('login.username')}
          autoComplete="username"
          autoCapitalize="none"
          error={errors.username && t('required')}
          {...register('username', { required: true })}
        />
        <TextField
          label={t('login.password')}
          type="password"
          autoComplete="current-password"
          error={errors.password && t('required')}
          {...register('password', { required: true })}
        />
        <TextField
          label={t('login.code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          error={errors.code && t('login.codeInvalid')}
          {...register('code', { validate: (code) => parseDigits(code, 6) !== null })}
        />
        <Notice tone="danger">{useErrorText(login.error)}</Notice>
        <Button type="submit" disabled={login.isPending}>
          {t('login.submit')}
        </Button>
      </Stack>
    </Gate>
  );
}
