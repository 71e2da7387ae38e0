import type { Brand } from './brand';
import type { Localized } from './fields';

export const APP_VERSION = '1.01';

/** The body of `GET /config.json`. Nothing in it is secret. */
export interface PublicConfig {
  product: string;
  version: string;
  brand: Brand;
  appKey: string;
  /** Empty for the page's own origin. */
  apiBaseUrl: string;
  /** The libraries that this server runs. The apps show only their screens. */
  modules: string[];
  /** With `mockUrl`, the sandbox stands in for LINE. */
  line: { liffId: string; mockUrl?: string };
  maintenance: { on: boolean; message: Localized };
  blockDevTools: boolean;
  /** The settings that are declared public, by key. */
  settings: Record<string, unknown>;
}

/** What an app's page carries in its `config` meta tag, which saves asking for it. */
export interface PageConfig {
  config: PublicConfig;
  /** By the server's clock, in milliseconds. */
  sentAt: number;
}

export function assetPrefix(product: string): string {
  return `/liff/v1/${product}/`;
}
