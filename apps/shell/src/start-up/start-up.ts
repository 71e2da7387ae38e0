import {
  configureApi,
  hasSession,
  isRead,
  type QuickRead,
  readTogether,
  serverNow,
} from '@krapao/api-client';
import { type DomainRoute, firstAppConfig, loadAppConfig, prepareRoute } from '@krapao/frame';
import { LineError, lineIdToken, renewLineLogin, routeOf, startLine } from '@krapao/line';
import { commonErrors, type Refusal } from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';

import { create } from 'zustand';
import { domains } from '../domains';

const CONFIG_POLL_MS = 10_000;
const ENTRY_WAIT_MS = 1000;
const TOLERABLE_CLOCK_ERROR_MS = 30 * MINUTE_MS;

export type StartProblem = 'server' | 'line' | 'config' | 'revoked' | 'expired' | 'clock';

export const useStartUp = create<{
  phase: 'starting' | 'leaving' | 'ready';
  problem?: StartProblem;
}>(() => ({
  phase: 'starting',
}));

const routeAt = (path: string | undefined): DomainRoute | undefined =>
  domains.flatMap(({ routes = [] }): DomainRoute[] => routes).find((route) => route.path === path);

function problemOf(error: unknown): StartProblem {
  if (!(error instanceof LineError)) return 'server';
  if (error.code === 'INVALID_CONFIG') return 'config';
  if (error.code === 'UNAUTHORIZED' || error.code === 'FORBIDDEN') return 'revoked';
  if (error.code !== 'INVALID_ID_TOKEN') return 'line';
  // The SDK judges a token's expiry by the phone's clock.
  return Math.abs(serverNow().getTime() - Date.now()) > TOLERABLE_CLOCK_ERROR_MS
    ? 'clock'
    : 'expired';
}

/** Maintenance and the developer-tools switch reach an open app this way. */
function refreshConfig(): void {
  if (!document.hidden) loadAppConfig().catch(() => undefined);
}

function onRefusal(refusal: Refusal): void {
  const route = String(refusal.details.route);
  if (commonErrors.is(refusal, 'session_confined') && location.pathname !== route)
    location.replace(route);
  if (commonErrors.is(refusal, 'maintenance', 'gvkey_invalid')) refreshConfig();
  if (commonErrors.is(refusal, 'id_token_expired') && useStartUp.getState().phase !== 'leaving') {
    useStartUp.setState(renewLineLogin() ? { phase: 'leaving' } : { problem: 'expired' });
  }
}

/** Where this opening will come to rest, past the redirects. */
function destinationOf(link: string): string {
  const [path] = link.split(/[?#]/);
  const isForMembers = path === '/' || path === '/login' || routeAt(path)?.access === 'protected';
  if (!isForMembers) return link;
  if (!hasSession()) return '/login';
  return routeAt(path)?.access === 'protected' ? link : '/home';
}

/** Most openings are at `/`, which would be drawn only to redirect. Anything unusual is left to it. */
async function skipEntry(reads: QuickRead[], reading: Promise<void>): Promise<void> {
  if (location.pathname + location.search !== '/') return;

  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, ENTRY_WAIT_MS))]);
  if (reads.length > 0 && reads.every(isRead))
    history.replaceState(history.state, '', destinationOf('/'));
}

/** `show` draws the app. It is held back until the first request has left, and then fills the wait. */
export async function startUp(show: () => void): Promise<void> {
  try {
    const config = await firstAppConfig();
    configureApi({ idToken: lineIdToken, onRefusal });
    const prepare = (): Promise<QuickRead[]> =>
      prepareRoute(domains, config, destinationOf(routeOf(location.href)));
    void prepare();
    const phase = routeAt(location.pathname)?.withoutLine ? 'ready' : await startLine(config.line);
    if (phase === 'ready') {
      // Asked again, since only now is it known whose phone this is.
      const reads = await prepare();
      const reading = readTogether(reads);
      setTimeout(show);
      await skipEntry(reads, reading);
    }
    if (useStartUp.getState().phase === 'starting') useStartUp.setState({ phase });
    setInterval(refreshConfig, CONFIG_POLL_MS);
    document.addEventListener('visibilitychange', refreshConfig);
  } catch (error) {
    console.error(error);
    useStartUp.setState({ problem: problemOf(error) });
    show();
  }
}
