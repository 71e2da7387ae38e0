import { Box, Flex } from '@chakra-ui/react';
import { askAlong, hasLapsed, type QuickRead, request, startSession } from '@krapao/api-client';
import { useNextRoute, useRoutePreparer, withNext } from '@krapao/frame';
import { useErrorText } from '@krapao/i18n';
import { memberErrors } from '@krapao/member/contract';
import { Refusal } from '@krapao/protocol';
import { ButtonLink, Logo, PinPad } from '@krapao/ui';
import { type ReactNode, useRef, useState } from 'react';
import { login } from '../../contract';
import { useT } from '../texts';

interface PinLoginProps {
  name: string;
  /** The refusal was for more than one wrong PIN. */
  onBarred(): unknown;
}

export function PinLogin({ name, onBarred }: PinLoginProps): ReactNode {
  const t = useT();
  const next = useNextRoute();
  const [error, setError] = useState<unknown>();

  const prepare = useRoutePreparer();
  const firstReads = useRef<QuickRead[]>([]);

  async function prepareNext(): Promise<void> {
    firstReads.current = await prepare(next ?? '/home');
  }

  async function logIn(pinCode: string): Promise<void> {
    setError(undefined);
    try {
      const { reads, keep } = askAlong(firstReads.current);
      const { token, answers } = await request(login, { pinCode, reads });
      startSession(token);
      await keep(answers);
    } catch (failure) {
      setError(failure);
      if (failure instanceof Refusal && !memberErrors.is(failure, 'pin_wrong')) onBarred();
    }
  }

  return (
    <Flex direction="column" flex="1" justify="flex-end" pb="safeBottom">
      <Flex direction="column" flex="1" align="center" justify="center" gap={3} pb={2}>
        <Logo size={72} />
        <Box
          as="h2"
          textStyle="title"
          textAlign="center"
          maxW="full"
          overflowWrap="anywhere"
          lineClamp={2}
        >
          {t('login.greeting', { name })}
        </Box>
        {hasLapsed() && (
          <Box role="status" color="muted" textAlign="center">
            {t('login.lapsed')}
          </Box>
        )}
      </Flex>
      <PinPad
        label={t('login.enterPin')}
        error={useErrorText(error)}
        onBegin={prepareNext}
        onComplete={logIn}
      />
      <ButtonLink to={withNext('/forget_password', next)} variant="plain" mt={3}>
        {t('login.forgot')}
      </ButtonLink>
    </Flex>
  );
}
