import { Box, Flex } from '@chakra-ui/react';
import { endSession, startSession } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { parseDigits } from '@krapao/thai';
import { Button, QrCode, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { acceptInvitation, type readInvitation } from '../../contract';
import { useNavigate } from '../kit/links';
import { useT } from '../texts';
import { CodeField } from './code-field';
import { NEW_PASSWORD, NewPasswordFields } from './new-password-fields';

interface EnrolFormProps {
  halves: CallInput<typeof readInvitation>;
  invited: CallOutput<typeof readInvitation>;
}

export function EnrolForm({ halves, invited }: EnrolFormProps): ReactNode {
  const { username, totpUri, totpKey } = invited;
  const t = useT();
  const navigate = useNavigate();
  const form = useCallForm(acceptInvitation, {
    defaultValues: { code: '', ...NEW_PASSWORD },
    toInput: ({ newPassword, code }) => ({ ...halves, newPassword, code: parseDigits(code, 6) }),
    refusals: { code: ['code_wrong'], newPassword: ['password_common'] },
    onSuccess({ token }) {
      // Someone else may have been logged in here.
      endSession();
      startSession(token);
      return navigate('/', { replace: true });
    },
  });

  return (
    <Form form={form}>
      <TextField label={t('login.username')} autoComplete="username" value={username} readOnly />

      <NewPasswordFields />

      <Flex align="center" wrap="wrap" gap={3}>
        <Box flexShrink={0}>
          <QrCode value={totpUri} label={t('enrol.qr')} width={164} />
        </Box>
        <Box flex="1 1 8rem" textStyle="small">
          {t('enrol.scan')}
          <Box as="code" display="block" mt={1} fontWeight={600}>
            {totpKey.replace(/.{4}(?!$)/g, '$& ')}
          </Box>
        </Box>
      </Flex>
      <CodeField />
      <FormFailure form={form} />
      <Button type="submit" disabled={form.isSending}>
        {t('enrol.submit')}
      </Button>
    </Form>
  );
}
