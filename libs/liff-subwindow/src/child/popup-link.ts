import { storageKey, type Context } from '../host';
import { PARAMS, type Message } from '../messages';
import { SubWindowError } from '../sub-window-error';
import type { Link } from './link';

const HANDSHAKE_WAIT_MS = 3000;
const AFTER_EVENT_MS = 500;

export function popupLink(context: Context, params: URLSearchParams): Link {
  const { window, storage, clock, parentOrigins = [window.location.origin] } = context;
  const id = params.get(PARAMS.id);
  const originKey = storageKey(context, 'mainWindowOrigin');

  function post(message: Message): void {
    const opener = window.opener as Window | null;
    if (!opener)
      throw new SubWindowError('OPENER_MISSING', 'The window that opened this one is gone');
    const origin = storage.getItem(originKey);
    if (!origin)
      throw new SubWindowError('ORIGIN_MISSING', 'No trusted window has greeted this one');
    opener.postMessage({ id, ...message }, origin);
  }

  const greeted = new Promise<string | undefined>((resolve) => {
    window.addEventListener(
      'message',
      ({ origin, source, data }: MessageEvent<(Message & { id: string }) | null>) => {
        const recorded = storage.getItem(originKey);
        const trusted =
          source === window.opener &&
          (recorded ? origin === recorded : parentOrigins.includes(origin));
        if (!trusted || data?.id !== id || data.status !== 'handshake') return;
        storage.setItem(originKey, origin);
        post({ status: 'ready' });
        resolve(data.appData);
      },
    );
  });
  // After a reload no greeting comes, and the recorded origin serves.
  const appData = Promise.race([greeted, clock.sleep(HANDSHAKE_WAIT_MS).then(() => undefined)]);

  return {
    appData: () => appData,
    async end(status, result) {
      await appData;
      post({ status, result });
    },
    async sendEvent(eventName, data) {
      await appData;
      post({ status: 'event', eventName, data });
      // So that closing straight afterwards does not overtake it.
      await clock.sleep(AFTER_EVENT_MS);
    },
  };
}
