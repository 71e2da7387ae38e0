import type { Call, Stale } from '@krapao/protocol';
import { queryClient } from './query-client';

/** Reads these again where they are on screen. For a change that no call of this browser made. */
export function refresh(...stale: Stale[]): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey: [path], meta }) =>
      stale.some((it) =>
        typeof it === 'string' ? (meta as Partial<Call>)?.follows?.includes(it) : it.path === path,
      ),
  });
}

/** `request` does this after a success. Call it after a refusal that shows the screen to be behind. */
export function refreshAfter({ makesStale, movesValue, access }: Call): Promise<void> {
  const stale = [...(makesStale ?? [])];
  if (movesValue) stale.push('money');
  if (makesStale && access === 'staff') stale.push('queues');
  return refresh(...stale);
}
