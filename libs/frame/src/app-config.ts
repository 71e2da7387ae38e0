import { configureApi, fetchPublicConfig } from '@krapao/api-client';
import { setBrand } from '@krapao/i18n';
import type { PublicConfig } from '@krapao/protocol';
import { create } from 'zustand';

const useStore = create<{ config?: PublicConfig }>(() => ({}));

/** Fetches `/config.json` and points the API client at what it says. Call it again to refresh. */
export async function loadAppConfig(origin?: string): Promise<PublicConfig> {
  const config = await fetchPublicConfig(origin);
  configureApi({ appKey: config.appKey, baseUrl: config.apiBaseUrl || origin });
  setBrand(config.brand);
  if (JSON.stringify(config) !== JSON.stringify(useStore.getState().config))
    useStore.setState({ config });
  return config;
}

export function useAppConfig(): PublicConfig {
  const { config } = useStore();
  if (!config) throw new Error('Await loadAppConfig() before rendering.');
  return config;
}
