import { useHasSession } from '@krapao/api-client';
import { FullPage, useNextRoute, withNext, withSearch } from '@krapao/frame';
import { memberErrors } from '@krapao/member/contract';
import { useBoundMember } from '@krapao/member/web';
import type { AppLink } from '@krapao/protocol';
import { Loaded, Logo, Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useT } from '../texts';

/** Where a member goes from here. An invitation is of no use to registration any more, so `community` gets it. */
function useOnward(): AppLink | undefined {
  const promo = useSearchParams()[0].get('promo');
  return useNextRoute() ?? (promo ? `/community?promo=${encodeURIComponent(promo)}` : undefined);
}

/** The query goes along, since it may hold a deep link or a promotion code. */
function GuestEntry(): ReactNode {
  const t = useT();
  const { search } = useLocation();
  const member = useBoundMember();
  const onward = useOnward();
  if (memberErrors.is(member.error, 'member_not_found'))
    return <Navigate to={withSearch('/register_main', search)} replace />;
  return (
    <FullPage title={t('entry.title')}>
      <Loaded query={member} skeleton={<Logo size={72} />}>
        {() => (
          <Navigate
            to={onward ? withNext('/login', onward) : withSearch('/login', search)}
            replace
          />
        )}
      </Loaded>
    </FullPage>
  );
}

export function EntryScreen(): ReactNode {
  const { search } = useLocation();
  const next = useOnward();
  return useHasSession() ? (
    <Navigate to={next ?? withSearch('/home', search)} replace />
  ) : (
    <GuestEntry />
  );
}
