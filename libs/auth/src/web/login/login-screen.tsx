import { Box, Flex } from '@chakra-ui/react';
import { request, startSession, useHasSession } from '@krapao/api-client';
import { useNextRoute, withNext } from '@krapao/frame';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { memberErrors } from '@krapao/member/contract';
import { useBoundMember } from '@krapao/member/web';
import {
  ButtonLink,
  EmptyState,
  LanguageSwitch,
  Loaded,
  Logo,
  PinPad,
  Screen,
  Skeleton,
} from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { login } from '../../contract';
import { useT } from '../texts';

function PinLogin({ name }: { name: string }): ReactNode {
  const t = useT();
  const [error, setError] = useState<unknown>();

  async function logIn(pinCode: string): Promise<void> {
    setError(undefined);
    await request(login, { pinCode }).then(({ token }) => startSession(token), setError);
  }

  return (
    <Flex direction="column" flex="1" justify="flex-end" pb="safeBottom">
      <Flex direction="column" flex="1" align="center" justify="center" gap={3} pb={2}>
        <Logo size={72} />
        <Box as="h2" textStyle="title">
          {t('login.greeting', { name })}
        </Box>
      </Flex>
      <PinPad label={t('login.enterPin')} error={useErrorText(error)} onComplete={logIn} />
      <ButtonLink to="/forget_password" variant="plain" mt={3}>
        {t('login.forgot')}
      </ButtonLink>
    </Flex>
  );
}

export function LoginScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const next = useNextRoute();
  const member = useBoundMember();
  if (useHasSession()) return <Navigate to={next ?? '/home'} replace />;

  return (
    <Screen title={t('login.title')} back={false} action={<LanguageSwitch color="surface" />}>
      {memberErrors.is(member.error, 'member_not_found') ? (
        <EmptyState drawing="card" title={t('login.unbound')} text={t('login.unboundText')}>
          <ButtonLink to={withNext('/register_main', next)}>{t('login.register')}</ButtonLink>
        </EmptyState>
      ) : (
        <Loaded query={member} skeleton={<Skeleton flex="1" />}>
          {({ firstName }) => <PinLogin name={firstName[language]} />}
        </Loaded>
      )}
    </Screen>
  );
}
