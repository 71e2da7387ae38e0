import { configureApi, serverNow } from '@krapao/api-client';
import { loadAppConfig } from '@krapao/frame';
import { LineError, lineIdToken, renewLineLogin, startLine } from '@krapao/line';
import { commonErrors, type Refusal } from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';
import { create } from 'zustand';
import { domains } from '../domains';

const CONFIG_POLL_MS = 10_000;
const TOLERABLE_CLOCK_ERROR_MS = 30 * MINUTE_MS;

export type StartProblem = 'server' | 'line' | 'config' | 'revoked' | 'expired' | 'clock';

export const useStartUp = create<{
  phase: 'starting' | 'leaving' | 'ready';
  problem?: StartProblem;
}>(() => ({
  phase: 'starting',
}));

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
  if (commonErrors.is(refusal, 'id_token_expired') && useStartUp.getState().phase === 'ready') {
    useStartUp.setState(renewLineLogin() ? { phase: 'leaving' } : { problem: 'expired' });
  }
}

export async function startUp(): Promise<void> {
  try {
    const { line } = await loadAppConfig();
    const route = domains
      .flatMap(({ routes = [] }) => routes)
      .find(({ path }) => path === location.pathname);
    configureApi({ idToken: lineIdToken, onRefusal });
    useStartUp.setState({ phase: route?.withoutLine ? 'ready' : await startLine(line) });
    setInterval(refreshConfig, CONFIG_POLL_MS);
    document.addEventListener('visibilitychange', refreshConfig);
  } catch (error) {
    console.error(error);
    useStartUp.setState({ problem: problemOf(error) });
  }
}
