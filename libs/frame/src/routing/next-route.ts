import { ownPath } from '@krapao/line';
import type { AppLink, AppPath } from '@krapao/protocol';
import { use } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useAppConfig } from '../app-config';
import { DomainsContext } from '../contributions';

export function pathFor(routePath: string, product: string): string {
  return routePath.replace('{product}', product);
}

/** `path`, remembering where to go on to afterwards. */
export function withNext(path: AppPath, next: AppLink | undefined): AppLink {
  return next ? `${path}?${new URLSearchParams({ next })}` : path;
}

/** The route that `withNext` remembered, provided that it is one of ours. */
export function useNextRoute(): AppLink | undefined {
  const { product } = useAppConfig();
  const routes = use(DomainsContext).flatMap((domain) => domain.routes ?? []);
  const next = ownPath(useSearchParams()[0].get('next'));
  const isOurs = routes.some(({ path }) => pathFor(path, product) === next?.split(/[?#]/)[0]);
  return next && isOurs ? (next as AppLink) : undefined;
}

/** Where the member is now, to come back to. */
export function useCurrentLink(): AppLink {
  const { pathname, search, hash } = useLocation();
  return (pathname + search + hash) as AppLink;
}

/** `path` with the query of the present address, as `useLocation` gives it. */
export function withSearch(path: AppPath, search: string): AppLink {
  return (path + search) as AppLink;
}
