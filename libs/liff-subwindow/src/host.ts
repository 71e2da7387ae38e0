import { urlPathOf } from '@krapao/protocol';

export interface SubWindowConfig {
  product: string;
  liffId: string;
  /** Inside the LINE app, where the windows cannot post messages to each other. */
  inClient: boolean;
  /** Whether the LIFF app has the sub-window permission. */
  permitted: boolean;
  /** Opens a sub-window inside LINE. Without it, none is supported there. */
  launcherUrl?: string;
  /** The hosts of mini-app URLs. LINE's two by default. */
  miniAppHosts?: readonly string[];
  /** The origins that may open this page as their child. Its own by default. */
  parentOrigins?: readonly string[];
}

/** All that the library touches outside itself. */
export interface SubWindowHost {
  window: Pick<
    Window,
    'location' | 'opener' | 'open' | 'close' | 'addEventListener' | 'removeEventListener'
  >;
  storage: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  clock: { sleep(milliseconds: number): Promise<void> };
  /** Posts JSON to one of the six calls. It rejects only when there is no reply. */
  transport(
    call: string,
    body: object,
    signal?: AbortSignal,
  ): Promise<{ status: number; body: unknown }>;
}

/** The real browser. `headers` gives the session or ID token that opening a window needs. */
export function browserHost(baseUrl: string, headers: () => Record<string, string>): SubWindowHost {
  return {
    window,
    storage: sessionStorage,
    clock: { sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)) },
    async transport(call, body, signal) {
      const response = await fetch(baseUrl + urlPathOf(`subWindow/${call}`), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers() },
        body: JSON.stringify(body),
        signal,
      });
      return { status: response.status, body: await response.json().catch(() => null) };
    },
  };
}

export type Context = SubWindowConfig & SubWindowHost;

export function storageKey(
  { product, liffId }: SubWindowConfig,
  name: 'subWindowStatusUpdated' | 'mainWindowOrigin',
): string {
  return `${product}:${liffId}:${name}`;
}
