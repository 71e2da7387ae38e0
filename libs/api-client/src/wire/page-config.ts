import type { PageConfig, PublicConfig } from '@krapao/protocol';
import { setServerTime } from './server-clock';

function readFromPage(): PublicConfig | undefined {
  const written = document.querySelector<HTMLMetaElement>('meta[name=config]')?.content;
  if (!written) return undefined;
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Back may bring the page from the cache, however old it is.
  if (visit?.type === 'back_forward') return undefined;
  const { config, sentAt } = JSON.parse(written) as PageConfig;
  setServerTime(sentAt + performance.now() - (visit?.responseStart ?? 0));
  return config;
}

/** What the server wrote into the page. A development server writes none. */
export const pageConfig = readFromPage();
