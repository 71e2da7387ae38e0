import { useHasSession } from '@krapao/api-client';
import { useNextRoute, withNext } from '@krapao/frame';
import { ButtonLink, EmptyState, LanguageSwitch, Loaded, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Standing } from '../../contract';
import { Done } from '../parts/done';
import { useT } from '../texts';
import { explanationOf, useStanding } from './use-standing';

// Often enough that the end of a lock, or an unlock by staff, shows without a reload.
const POLL_MS = 5000;

interface StandingScreenProps {
  path: '/lock_user' | '/terminate';
  /** Shown only to a member whom this page is about. */
  children(member: Standing): ReactNode;
}

export function StandingScreen({ path, children }: StandingScreenProps): ReactNode {
  const t = useT();
  const next = useNextRoute();
  const loggedIn = useHasSession();
  const standing = useStanding(POLL_MS);
  const onward = (label: string): ReactNode => (
    <ButtonLink to={withNext('/login', next)} replace>
      {label}
    </ButtonLink>
  );

  function explain(member: Standing | null): ReactNode {
    if (!member) {
      return (
        <EmptyState drawing="member" title={t('login.unbound')}>
          {onward(t('next'))}
        </EmptyState>
      );
    }
    const page = explanationOf(member);
    if (page)
      return page === path ? children(member) : <Navigate to={withNext(page, next)} replace />;
    return (
      <Done title={t('standing.fine')} text={t('standing.fineText')}>
        {onward(t(loggedIn ? 'next' : 'logIn'))}
      </Done>
    );
  }

  return (
    <Screen title={t('standing.title')} back={false} action={<LanguageSwitch color="surface" />}>
      <Loaded query={standing}>{({ member }) => explain(member)}</Loaded>
    </Screen>
  );
}
