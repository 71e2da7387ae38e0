import { Flex } from '@chakra-ui/react';
import { useHasSession } from '@krapao/api-client';
import type { AppPath } from '@krapao/protocol';
import { Navigate, Spinner } from '@krapao/ui';
import { type ReactNode, Suspense, useEffect, useEffectEvent, useMemo } from 'react';
import { Route, Routes, useLocation, useNavigationType } from 'react-router-dom';
import { useAppConfig } from '../app-config';
import { DomainsContext } from '../contributions';
import { FailureBoundary } from '../loading/failure-boundary';
import type { DomainRoute, WebDomain } from '../web-domain';
import { pathFor, useCurrentLink, withNext } from './next-route';
import { NotFound } from './not-found';
import { PrepareOnTouch } from './prepare-on-touch';
import { TabBar } from './tab-bar';

const MAINTENANCE: AppPath = '/maintenance';

function Page({ route, domain }: { route: DomainRoute; domain: WebDomain }): ReactNode {
  const here = useCurrentLink();
  const loggedIn = useHasSession();
  if (route.access === 'protected' && !loggedIn) {
    return <Navigate to={withNext('/login', here)} replace />;
  }
  // Started here, the texts load beside the screen's code rather than after it.
  void domain.texts.preload();
  return (
    <FailureBoundary key={route.path}>
      <route.screen />
      <TabBar path={route.path} />
    </FailureBoundary>
  );
}

/** Every running domain's routes. During maintenance all give way, and the address is kept. */
export function DomainRoutes({ domains }: { domains: readonly WebDomain[] }): ReactNode {
  const { modules, product, maintenance } = useAppConfig();
  const running = useMemo(
    () => domains.filter(({ name }) => modules.includes(name)),
    [domains, modules],
  );
  const pages = useMemo(
    () =>
      new Map(
        running.flatMap((domain) =>
          (domain.routes ?? []).map((route) => [pathFor(route.path, product), { route, domain }]),
        ),
      ),
    [running, product],
  );
  const companions = useHasSession() && !maintenance.on ? running : [];
  const { pathname } = useLocation();
  // The router would compile and try every route's pattern on each render.
  const path = maintenance.on ? MAINTENANCE : pathname.replace(/(.)\/+$/, '$1');
  const page = pages.get(path);
  const wentBack = useNavigationType() === 'POP';

  // Only another path is another screen: a change of query must leave the page where it is.
  const arrive = useEffectEvent(() => {
    if (!wentBack) scrollTo(0, 0);
  });
  useEffect(() => arrive(), [pathname]);

  return (
    <DomainsContext value={running}>
      <PrepareOnTouch />
      {companions.map(
        ({ name, whileLoggedIn: Companion }) => Companion && <Companion key={name} />,
      )}
      {/* Above the routes, so that the old screen stays until the new one has loaded. */}
      <Suspense
        fallback={
          <Flex flex="1" align="center" justify="center">
            <Spinner animation="spin 0.8s linear infinite, fade-in 0.6s" />
          </Flex>
        }
      >
        <Routes location={maintenance.on ? MAINTENANCE : undefined}>
          {page && <Route path={path} element={<Page {...page} />} />}
          <Route path="*" element={<NotFound />} />
        </Routes>
      </Suspense>
    </DomainsContext>
  );
}
