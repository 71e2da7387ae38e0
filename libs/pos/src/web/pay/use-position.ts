import { locate } from '@krapao/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Fix } from '../../contract';
import type { Scanned } from '../../contract/pay';

const FRESH_MS = 30_000;

/** Where the payer is, kept fresh while a payment is on screen. A website's charge does not ask. */
export function usePosition({ online }: Scanned): UseQueryResult<Fix | null> {
  return useQuery({
    queryKey: ['pos.position', online],
    queryFn: async () => (online ? null : locate()),
    refetchInterval: FRESH_MS,
    gcTime: FRESH_MS,
    meta: { needsSession: true },
  });
}
