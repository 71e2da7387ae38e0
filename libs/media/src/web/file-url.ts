import { useAppConfig } from '@krapao/frame';

/** Turns one of our paths into an address, since the API may have a host of its own. */
export function useFileUrl(): (path: string) => string {
  const { apiBaseUrl } = useAppConfig();
  return (path) => apiBaseUrl + path;
}
