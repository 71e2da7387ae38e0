import { Box } from '@chakra-ui/react';
import { useAction, useCall, useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { useErrorText, useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { formatDateTime, formatHundredths } from '@krapao/thai';
import {
  AmountPanel,
  Button,
  ButtonLink,
  EmptyState,
  Loaded,
  Notice,
  Screen,
  Skeleton,
} from '@krapao/ui';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { claimAward, claimRoute, lookUpClaim } from '../../contract/awards';
import { posErrors } from '../../contract/errors';
import { useT } from '../texts';

function Claim({
  id,
  storeName,
  pointsHundredths,
  until,
}: CallOutput<typeof lookUpClaim> & { id: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const loggedIn = useHasSession();
  const claim = useAction(claimAward);
  const problem = useErrorText(claim.error);
  const amount = t('award.amount', { amount: formatHundredths(pointsHundredths) });
  return (
    <>
      <AmountPanel icon={Gift} caption={t('claim.from')} name={storeName} amount={amount} />
      <Notice tone="success">{claim.isSuccess && t('claim.done')}</Notice>
      <Notice tone="danger">{problem}</Notice>
      {claim.isSuccess ? (
        <ButtonLink to="/rewards" replace>
          {t('claim.see')}
        </ButtonLink>
      ) : (
        <>
          <Box textAlign="center" color="muted">
            {t('claim.hint', { day: formatDateTime(until, language) })}
          </Box>
          {loggedIn ? (
            <Button disabled={claim.isPending} onClick={() => claim.mutate({ id })}>
              {t('claim.action')}
            </Button>
          ) : (
            <ButtonLink to={withNext('/login', claimRoute(id))}>{t('claim.join')}</ButtonLink>
          )}
        </>
      )}
    </>
  );
}

/** Where a claim QR leads from any camera. */
export function ClaimScreen(): ReactNode {
  const t = useT();
  const id = (useSearchParams()[0].get('id') ?? '').slice(0, 64);
  const query = useCall(lookUpClaim, { id }, { enabled: id !== '' });
  const isGone = !id || posErrors.is(query.error, 'award_not_found', 'award_ended');
  return (
    <Screen title={t('claim.title')}>
      {isGone ? (
        <EmptyState drawing="coins" title={t('claim.none')} text={t('claim.noneText')}>
          <ButtonLink to="/stores">{t('directory.title')}</ButtonLink>
        </EmptyState>
      ) : (
        <Loaded query={query} skeleton={<Skeleton h="200px" />}>
          {(found) => <Claim id={id} {...found} />}
        </Loaded>
      )}
    </Screen>
  );
}
