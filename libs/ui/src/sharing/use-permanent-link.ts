import { permanentLink } from '@krapao/line';
import type { AppLink } from '@krapao/protocol';
import { useQuery } from '@tanstack/react-query';

/**
 * The link that opens a route in LINE, or '' until it is known. It is fetched ahead, since a
 * browser lets us copy only straight after a tap.
 */
export function usePermanentLink(route: AppLink | null): string {
  const { data = '' } = useQuery({
    queryKey: ['permanent-link', route],
    queryFn: () => (route ? permanentLink(route) : ''),
    networkMode: 'always',
  });
  return data;
}
