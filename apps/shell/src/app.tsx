import { DomainRoutes, FailureBoundary, FullPage } from '@krapao/frame';
import { Logo } from '@krapao/ui';
import { useDeferredValue, type ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { DevToolsOverlay } from './dev-tools/dev-tools-overlay';
import { domains } from './domains';
import { StartFailure } from './start-up/start-failure';
import { useStartUp } from './start-up/start-up';
import { useT } from './texts';

export function App(): ReactNode {
  const t = useT();
  // Deferred, so that the first screen renders in slices.
  const { phase, problem } = useDeferredValue(useStartUp());
  if (problem) return <StartFailure problem={problem} />;
  // The router writes to the history, which LIFF forbids until it has started.
  if (phase !== 'ready')
    return (
      <FullPage title={t('starting')}>
        <div id="starting">
          <Logo size={72} />
        </div>
      </FullPage>
    );
  return (
    <FailureBoundary>
      <BrowserRouter>
        <DomainRoutes domains={domains} />
      </BrowserRouter>
      <DevToolsOverlay />
    </FailureBoundary>
  );
}
