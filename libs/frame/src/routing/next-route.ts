import { ownPath } from '@krapao/line';
import { use } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useAppConfig } from '../app-config';
import { DomainsContext } from '../contributions';

export function pathFor(routePath: string, product: string): string {
  return routePath.replace('{product}', product);
}

/** `path`, remembering where to go on to afterwards. */
export function withNext(path: string, next: string | undefined): string {
  return next ? `${path}?${new URLSearchParams({ next })}` : path;
}

/** The route that `withNext` remembered, provided that it is one of ours. */
export function useNextRoute(): string | undefined {
  const { product } = useAppConfig();
  const routes = use(DomainsContext).flatMap((domain) => domain.routes ?? []);
  const next = ownPath(useSearchParams()[0].get('next'));
  const isOurs = routes.some(({ path }) => pathFor(path, product) === next?.split(/[?#]/)[0]);
  return next && isOurs ? next : undefined;
}
