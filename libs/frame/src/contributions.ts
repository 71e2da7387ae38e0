import { createContext, use } from 'react';
import type { Contributions, WebDomain } from './web-domain';

export const DomainsContext = createContext<readonly WebDomain[]>([]);

/** What all the running domains contribute of one kind, in order. */
export function useContributions<Kind extends keyof Contributions>(
  kind: Kind,
): Contributions[Kind][number][] {
  return use(DomainsContext)
    .flatMap((domain): Contributions[Kind][number][] => domain[kind] ?? [])
    .sort((a, b) => a.order - b.order);
}
