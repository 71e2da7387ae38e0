import { Box, Flex, Stack } from '@chakra-ui/react';
import { endSession, request, startSession } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { parseDigits } from '@krapao/thai';
import { Button, Notice, QrCode, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { acceptInvitation, type readInvitation } from '../../contract';
import { useNavigate } from '../kit/links';
import { useT } from '../texts';
import { NEW_PASSWORD, NewPasswordFields } from './new-password-fields';

interface EnrolFormProps {
  halves: CallInput<typeof readInvitation>;
  invited: CallOutput<typeof readInvitation>;
}

export function EnrolForm({ halves, invited }: EnrolFormProps): ReactNode {
  const { username, totpUri, totpKey } = invited;
  const t = useT();
  const navigate = useNavigate();
  const [refusal, setRefusal] = useState<unknown>();
  const refusalText = useErrorText(refusal);
  const form = useForm({ defaultValues: { code: '', ...NEW_PASSWORD } });

  const submit = form.handleSubmit(({ newPassword, code }) =>
    request(acceptInvitation, { ...halves, newPassword, code }).then(({ token }) => {
      // Someone else may have been logged in here.
      endSession();
      startSession(token);
      return navigate('/', { replace: true });
    }, setRefusal),
  );

  return (
    <Stack as="form" gap={4} onSubmit={submit}>
      <TextField label={t('login.username')} autoComplete="username" value={username} readOnly />
      <FormProvider {...form}>
        <NewPasswordFields />
      </FormProvider>
      <Flex align="center" gap={3}>
        <Box flexShrink={0}>
          <QrCode value={totpUri} label={t('enrol.qr')} width={164} />
        </Box>
        <Box textStyle="small">
          {t('enrol.scan')}
          <Box as="code" display="block" mt={1} fontWeight={600}>
            {totpKey.replace(/.{4}(?!$)/g, '$& ')}
          </Box>
        </Box>
      </Flex>
      <TextField
        label={t('login.code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        error={form.formState.errors.code && t('login.codeInvalid')}
        {...form.register('code', { validate: (code) => parseDigits(code, 6) !== null })}
      />
      <Notice tone="danger">{refusalText}</Notice>
      <Button type="submit" disabled={form.formState.isSubmitting}>
        {t('enrol.submit')}
      </Button>
    </Stack>
  );
}
