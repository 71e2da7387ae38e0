import { useAppConfig } from '@krapao/frame';
import type { AppLink, AppPath } from '@krapao/protocol';

/** The address of one of our routes, which may name the product. */
export function useLink(): (path: AppPath, query?: Record<string, string>) => AppLink {
  const { product } = useAppConfig();
  return (path, query) =>
    (path.replace('{product}', product) +
      (query ? `?${new URLSearchParams(query)}` : '')) as AppLink;
}

/** Whether the library behind a link is running. */
export function useRuns(library: string): boolean {
  return useAppConfig().modules.includes(library);
}
