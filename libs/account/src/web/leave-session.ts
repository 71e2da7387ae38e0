import { endSession, queryClient } from '@krapao/api-client';
import type { AppLink } from '@krapao/protocol';
import { flushSync } from 'react-dom';
import type { useNavigate } from '@krapao/ui';

/** Forgets the member on this device, and starts again at `route`. */
export function leaveSession(navigate: ReturnType<typeof useNavigate>, route: AppLink): void {
  // The guard's own redirect has to come first, or the next login would return to this screen.
  flushSync(endSession);
  queryClient.clear();

  void navigate(route, { replace: true });
}
