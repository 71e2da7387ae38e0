import { useAppConfig } from '@krapao/frame';

/** The address of one of our routes, which may name the product. */
export function useLink(): (path: string, query?: Record<string, string>) => string {
  const { product } = useAppConfig();
  return (path, query) =>
    path.replace('{product}', product) + (query ? `?${new URLSearchParams(query)}` : '');
}

/** Whether the library behind a link is running. */
export function useRuns(library: string): boolean {
  return useAppConfig().modules.includes(library);
}
