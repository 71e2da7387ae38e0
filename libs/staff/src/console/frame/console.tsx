import { useHasSession } from '@krapao/api-client';
import { FailureBoundary, lazyScreen, useAppConfig } from '@krapao/frame';
import { Suspense, useMemo, type ReactNode } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import type { ConsoleDomain, FramePath } from '../console-domain';
import { LoginScreen } from '../login/login-screen';
import { DomainsContext } from './contexts';
import { Workspace } from './workspace';

const EnrolScreen = lazyScreen(() => import('../login/enrol-screen'), 'EnrolScreen');

/** The whole console. Without a session the login takes any screen's place, and keeps its address. */
export function Console({ domains }: { domains: readonly ConsoleDomain[] }): ReactNode {
  const { modules } = useAppConfig();
  const running = useMemo(
    () => domains.filter(({ name }) => modules.includes(name)),
    [domains, modules],
  );
  const loggedIn = useHasSession();
  return (
    <DomainsContext value={running}>
      <BrowserRouter basename="/console">
        <FailureBoundary>
          <Suspense>
            <Routes>
              <Route path={'/enrol' satisfies FramePath} element={<EnrolScreen />} />
              <Route path="*" element={loggedIn ? <Workspace /> : <LoginScreen />} />
            </Routes>
          </Suspense>
        </FailureBoundary>
      </BrowserRouter>
    </DomainsContext>
  );
}
