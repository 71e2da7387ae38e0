import { Box, Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { useLinks } from '@krapao/member/web';
import { formatDateTime } from '@krapao/thai';
import {
  Badge,
  Button,
  ButtonLink,
  ListRow,
  Loaded,
  OutsideLink,
  Panel,
  Screen,
  Section,
  showError,
  Spread,
} from '@krapao/ui';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Consent, listConsents, setConsent } from '../../contract/consents';
import { useT } from '../texts';

function ConsentPanel({ purpose, version, given }: Consent): ReactNode {
  const t = useT();
  const links = useLinks();
  const { mutate, isPending } = useAction(setConsent);
  const isOptional = purpose === 'marketing';
  const link = links[isOptional ? 'privacy' : purpose];
  const state = given ? 'given' : isOptional ? 'off' : 'waiting';
  return (
    <Panel>
      <Stack gap={2}>
        <Spread alignItems="center">
          <Box as="h2" textStyle="strong">
            {t(`consents.purpose.${purpose}`)}
          </Box>
          <Badge tone={given ? 'success' : 'warning'}>{t(`consents.state.${state}`)}</Badge>
        </Spread>
        <Box textStyle="small" color="muted">
          {t('consents.version', { version })} · {t(`consents.about.${purpose}`)}
        </Box>
        {link && !isOptional && (
          <OutsideLink href={link} variant="plain">
            {t('consents.read')}
          </OutsideLink>
        )}
        {(isOptional || !given) && (
          <Button
            variant={given ? 'secondary' : 'primary'}
            disabled={isPending}
            onClick={() =>
              mutate(
                { purpose, version, given: !given },
                { onError: (error) => void showError(error) },
              )
            }
          >
            {t(given ? 'consents.withdraw' : `consents.give.${purpose}`)}
          </Button>
        )}
      </Stack>
    </Panel>
  );
}

export function ConsentsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Screen title={t('consents.title')}>
      <Loaded query={useCall(listConsents, {})}>
        {({ consents, history }) => (
          <>
            {consents.map((consent) => (
              <ConsentPanel key={consent.purpose} {...consent} />
            ))}
            <Box textStyle="small" color="muted">
              {t('consents.toWithdraw')}
            </Box>
            <ButtonLink to="/delete_account" variant="plain">
              {t('consents.deleteAccount')}
            </ButtonLink>
            {history.length > 0 && (
              <Section title={t('consents.history')}>
                <Panel py={0}>
                  {history.map(({ purpose, version, given, at }, index) => (
                    <ListRow
                      key={index}
                      icon={given ? Check : X}
                      tone={given ? 'success' : 'warning'}
                      title={t(`consents.purpose.${purpose}`)}
                      subtitle={`${t('consents.version', { version })} · ${formatDateTime(at, language)}`}
                      end={t(given ? 'consents.state.given' : 'consents.state.withdrawn')}
                    />
                  ))}
                </Panel>
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
