import { whileInFlight } from '@krapao/api-client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { use } from 'react';
import { DomainsContext } from './contributions';
import { loadChunk } from './loading/lazy-screen';
import type { Menus, WebDomain } from './web-domain';

async function loadMenus(domains: readonly WebDomain[]): Promise<Partial<Menus>[]> {
  // This is called while rendering, when the overlay's count must not change.
  await Promise.resolve();
  const all = (): Promise<Partial<Menus>[]> =>
    Promise.all(domains.map((domain) => domain.menus?.() ?? {}));
  return whileInFlight(() => loadChunk(all));
}

/** Every running domain's entries for one menu, in order. It suspends until they have loaded. */
export function useMenu<Kind extends keyof Menus>(kind: Kind): Menus[Kind][number][] {
  const domains = use(DomainsContext);
  const { data } = useSuspenseQuery({
    queryKey: ['menus', ...domains.map(({ name }) => name)],
    queryFn: () => loadMenus(domains),
    staleTime: 'static',
    structuralSharing: false,
    retry: false,
  });
  return data
    .flatMap((menu): Menus[Kind][number][] => menu[kind] ?? [])
    .sort((a, b) => a.order - b.order);
}
