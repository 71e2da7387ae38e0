import { Box, Flex } from '@chakra-ui/react';
import { useCall, useStayLoggedIn } from '@krapao/api-client';
import { FailureBoundary } from '@krapao/frame';
import type { ConsoleLink } from '@krapao/protocol';
import { EmptyState, Loaded, SkeletonRows } from '@krapao/ui';
import { type ReactNode, Suspense, use } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { getMe, hasRole, type Me } from '../../contract';
import { Navigate } from '../kit/links';
import { Page } from '../kit/page';
import { useT } from '../texts';
import { DomainsContext, MeContext } from './contexts';
import { Sidebar } from './sidebar';
import { TopBar } from './top-bar';

function NoScreen({ why }: { why: 'forbidden' | 'notFound' }): ReactNode {
  const t = useT();
  return (
    <Page title={t(`frame.${why}`)}>
      <EmptyState drawing="trouble" title={t(`frame.${why}Hint`)} />
    </Page>
  );
}

function Screens({ me }: { me: Me }): ReactNode {
  const { pathname } = useLocation();
  const screens = use(DomainsContext).flatMap((domain) => domain.screens);
  const items = screens
    .flatMap(({ path, roles, menu }) => (menu && hasRole(me.roles, roles) ? { path, ...menu } : []))
    .sort((a, b) => a.order - b.order);
  return (
    <Flex flex="1" direction={{ base: 'column', md: 'row' }}>
      <Sidebar items={items} />
      <Box flex="1" minW={0}>
        <TopBar items={items} />
        <Box as="main" p={{ base: 3, md: 6 }}>
          <FailureBoundary inline key={pathname}>
            <Suspense fallback={<SkeletonRows />}>
              <Routes>
                {items[0] && (
                  <Route index element={<Navigate to={items[0].path as ConsoleLink} replace />} />
                )}
                {screens.map(({ path, roles, screen: Screen }) => (
                  <Route
                    key={path}
                    path={path}
                    element={hasRole(me.roles, roles) ? <Screen /> : <NoScreen why="forbidden" />}
                  />
                ))}
                <Route path="*" element={<NoScreen why="notFound" />} />
              </Routes>
            </Suspense>
          </FailureBoundary>
        </Box>
      </Box>
    </Flex>
  );
}

export function Workspace(): ReactNode {
  useStayLoggedIn(getMe);
  for (const { texts } of use(DomainsContext)) void texts.preload();
  return (
    <Loaded query={useCall(getMe, {})} skeleton={null}>
      {(me) => (
        <MeContext value={me}>
          <Screens me={me} />
        </MeContext>
      )}
    </Loaded>
  );
}
