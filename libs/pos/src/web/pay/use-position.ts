import { locate } from '@krapao/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Fix } from '../../contract';

const FRESH_MS = 30_000;

/** Where the payer is, kept fresh while a payment is on screen. */
export function usePosition(): UseQueryResult<Fix | null> {
  return useQuery({
    queryKey: ['pos.position'],
    queryFn: locate,
    refetchInterval: FRESH_MS,
    gcTime: FRESH_MS,
    meta: { needsSession: true },
  });
}
