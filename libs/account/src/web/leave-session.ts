import { endSession, queryClient } from '@krapao/api-client';
import { flushSync } from 'react-dom';
import type { NavigateFunction } from 'react-router-dom';

/** Forgets the member on this device, and starts again at `route`. */
export function leaveSession(navigate: NavigateFunction, route: string): void {
  // The guard's own redirect has to come first, or the next login would return to this screen.
  flushSync(endSession);
  queryClient.clear();

  void navigate(route, { replace: true });
}
