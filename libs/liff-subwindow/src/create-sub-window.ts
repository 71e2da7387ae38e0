import type { SubWindowEnding } from '@krapao/protocol';
import { inClientLink } from './child/in-client-link';
import type { Link } from './child/link';
import { popupLink } from './child/popup-link';
import { storageKey, type SubWindowConfig, type SubWindowHost } from './host';
import { PARAMS, parseObject, type Emit, type Events } from './messages';
import { createOpener, type OpenParams } from './parent/parent';
import { SubWindowError } from './sub-window-error';

export interface SubWindow {
  isChild: boolean;
  /** For a parent. Call it in the turn of a tap. */
  open(params: OpenParams): Promise<void>;
  /** Returns the way to stop listening. */
  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void;
  /** For a child. Each of these three closes it. */
  submit(result?: object): Promise<void>;
  cancel(result?: object): Promise<void>;
  close(): Promise<void>;
  getAppData(): Promise<object>;
  sendEvent(eventName: string, data: unknown): Promise<void>;
}

/** Make one as the page starts, so that a child is there to answer its parent's greeting. */
export function createSubWindow(config: SubWindowConfig, host: SubWindowHost): SubWindow {
  const context = { ...config, ...host };
  const params = new URLSearchParams(host.window.location.search);
  const isChild = params.get(PARAMS.flag) === 'true';
  const link = isChild && (config.inClient ? inClientLink : popupLink)(context, params);

  const listeners = new Set<{ name: keyof Events; listener(value: never): void }>();
  const notify: Emit = (name, value) => {
    for (const entry of [...listeners]) if (entry.name === name) entry.listener(value as never);
  };
  const open = createOpener(context, notify);

  function requireLink(): Link {
    if (!link)
      throw new SubWindowError('UNAUTHORIZED', 'this api can be only called in child window');
    if (!config.liffId) throw new SubWindowError('LIFF_ID_MISSING', 'liffId is invalid');
    return link;
  }

  async function end(status: SubWindowEnding, result?: object): Promise<void> {
    await requireLink().end(status, result && JSON.stringify(result));
    if (status !== 'close')
      host.storage.setItem(storageKey(config, 'subWindowStatusUpdated'), 'true');
    host.window.close();
  }

  return {
    isChild,
    open: (openParams) =>
      isChild
        ? Promise.reject(
            new SubWindowError('UNAUTHORIZED', 'this api can be only called in parent window'),
          )
        : open(openParams),
    on(name, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => listeners.delete(entry);
    },
    submit: (result) => end('submit', result),
    cancel: (result) => end('cancel', result),
    close: () => end('close'),
    getAppData: async () => parseObject(await requireLink().appData()),
    sendEvent: async (eventName, data) => requireLink().sendEvent(eventName, data),
  };
}
