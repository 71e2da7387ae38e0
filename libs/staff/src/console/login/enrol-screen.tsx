import { Box, Flex, Stack } from '@chakra-ui/react';
import { endSession, request, startSession, useCall } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { parseDigits } from '@krapao/thai';
import { Button, Loaded, Notice, QrCode, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router-dom';
import { acceptInvitation, readInvitation } from '../../contract';
import { useT } from '../texts';
import { Gate } from './gate';
import { NEW_PASSWORD, NewPasswordFields } from './new-password-fields';

/** The invitation is in the fragment, which a browser never sends, so that no log holds it. */
export function EnrolScreen(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const invitation = useLocation().hash.slice(1);
  const invited = useCall(readInvitation, { invitation });
  const [refusal, setRefusal] = useState<unknown>();
  const refusalText = useErrorText(refusal);
  const form = useForm({ defaultValues: { code: '', ...NEW_PASSWORD } });

  const submit = form.handleSubmit(({ newPassword, code }) =>
    request(acceptInvitation, { invitation, newPassword, code }).then(({ token }) => {
      // Someone else may have been logged in here.
      endSession();
      startSession(token);
      return navigate('/', { replace: true });
    }, setRefusal),
  );

  return (
    <Gate title={t('enrol.title')}>
      <Loaded query={invited}>
        {({ username, totpUri, totpKey }) => (
          <Stack as="form" gap={4} onSubmit={submit}>
            <TextField
              label={t('login.username')}
              autoComplete="username"
              value={username}
              readOnly
            />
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
        )}
      </Loaded>
    </Gate>
  );
}
