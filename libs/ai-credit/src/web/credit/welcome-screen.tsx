import { useAction, useCall } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import { Button, ButtonLink, EmptyState, Loaded, Screen, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { claimWelcome, getCredit } from '../../contract/credit';
import { useT } from '../texts';

export function WelcomeScreen(): ReactNode {
  const t = useT();
  const credit = useCall(getCredit, {});
  const claim = useAction(claimWelcome);
  const amount = formatHundredths(claim.data?.amount ?? credit.data?.welcome.amount ?? 0);
  const state = claim.data ? 'received' : credit.data?.welcome.state;

  const footer =
    state === 'open' ? (
      <Button disabled={claim.isPending} onClick={() => claim.mutateAsync({}).catch(showError)}>
        {t('welcome.claim', { amount })}
      </Button>
    ) : (
      state && (
        <ButtonLink to={state === 'unverified' ? '/kyc' : '/ai'}>
          {t(state === 'unverified' ? 'verify' : 'toTools')}
        </ButtonLink>
      )
    );
  const says = {
    open: { title: t('credits', { amount }), text: t('welcome.text') },
    received: { title: t('welcome.received', { amount }) },
    unverified: { title: t('credits', { amount }), text: t('errors.welcome_unverified') },
    claimed: { title: t('errors.welcome_claimed') },
    too_early: { title: t('welcome.notForYou'), text: t('errors.welcome_too_early') },
  };
  return (
    <Screen title={t('welcome.title')} back="/add_credit" footer={footer}>
      <Loaded query={credit}>
        {() =>
          state && (
            <EmptyState drawing={state === 'too_early' ? 'locked' : 'gift'} {...says[state]} />
          )
        }
      </Loaded>
    </Screen>
  );
}
