import { useCall } from '@krapao/api-client';
import type { AppLink } from '@krapao/protocol';
import { Loaded, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { getStanding, type Standing } from '../contract';
import { useT } from './texts';

interface StandingGateProps {
  /** Where a member of this standing belongs. */
  routeFor(standing: Standing): AppLink;
  children(standing: Standing): ReactNode;
}

export function StandingGate({ routeFor, children }: StandingGateProps): ReactNode {
  const t = useT();
  const { pathname } = useLocation();
  const query = useCall(getStanding, {});
  if (!query.data) {
    return (
      <Screen title={t('title')} back="/home">
        <Loaded query={query}>{() => null}</Loaded>
      </Screen>
    );
  }
  const route = routeFor(query.data);
  return route === pathname ? children(query.data) : <Navigate to={route} replace />;
}
