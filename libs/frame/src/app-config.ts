import { configureApi, fetchPublicConfig, pageConfig } from '@krapao/api-client';
import { setBrand } from '@krapao/i18n';
import type { PublicConfig } from '@krapao/protocol';
import { create } from 'zustand';

const useStore = create<{ config?: PublicConfig }>(() => ({}));

/** The page's own configuration where it carries one, which saves a round trip. */
export async function firstAppConfig(): Promise<PublicConfig> {
  return pageConfig ? adopt(pageConfig) : loadAppConfig();
}

/** Fetches `/config.json` and points the API client at what it says. Call it again to refresh. */
export async function loadAppConfig(origin?: string): Promise<PublicConfig> {
  return adopt(await fetchPublicConfig(origin), origin);
}

function adopt(config: PublicConfig, origin?: string): PublicConfig {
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
