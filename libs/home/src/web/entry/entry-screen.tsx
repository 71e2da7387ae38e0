import { useHasSession } from '@krapao/api-client';
import { FullPage, useNextRoute, withSearch } from '@krapao/frame';
import { memberErrors } from '@krapao/member/contract';
import { useBoundMember } from '@krapao/member/web';
import { Loaded, Logo, Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useT } from '../texts';

/** The query goes along, since it may hold a deep link or a promotion code. */
function GuestEntry(): ReactNode {
  const t = useT();
  const { search } = useLocation();
  const member = useBoundMember();
  if (memberErrors.is(member.error, 'member_not_found'))
    return <Navigate to={withSearch('/register_main', search)} replace />;
  return (
    <FullPage title={t('entry.title')}>
      <Loaded query={member} skeleton={<Logo size={72} />}>
        {() => <Navigate to={withSearch('/login', search)} replace />}
      </Loaded>
    </FullPage>
  );
}

export function EntryScreen(): ReactNode {
  const { search } = useLocation();
  const next = useNextRoute();
  return useHasSession() ? (
    <Navigate to={next ?? withSearch('/home', search)} replace />
  ) : (
    <GuestEntry />
  );
}
