import { endSession, queryClient } from '@krapao/api-client';
import { flushSync } from 'react-dom';
import type { NavigateFunction } from 'react-router-dom';

/** All of them, since the code that filled one may not have been loaded. */
async function deleteDatabases(): Promise<void> {
  for (const { name } of await indexedDB.databases()) if (name) indexedDB.deleteDatabase(name);
}

/** Forgets the member on this device, and starts again at `route`. */
export function leaveSession(navigate: NavigateFunction, route: string): void {
  // The guard's own redirect has to come first, or the next login would return to this screen.
  flushSync(endSession);
  queryClient.clear();
  // A browser that forbids storage has kept nothing.
  deleteDatabases().catch(() => undefined);
  void navigate(route, { replace: true });
}
