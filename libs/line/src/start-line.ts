import { endSession, secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import type { PublicConfig } from '@krapao/protocol';
import I18n from '@line/liff/i18n';
import { LineError, toLineError } from './line-error';
import { logInToLine, renewLineLogin } from './login';
import { routeOf, withDecodableQuery } from './redirect';
import { liff } from './sdk';

const START_TIMEOUT_MS = 12_000;

/** `leaving`: the browser is on its way to another page, which starts afresh. */
export type LineStart = 'ready' | 'leaving';

/** Call once, before any change to the address. It rejects with a `LineError`. */
export async function startLine(config: PublicConfig['line']): Promise<LineStart> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // On some Android phones init never settles.
  const hung = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(
      () => reject(new LineError('INIT_FAILED', 'LINE did not answer')),
      START_TIMEOUT_MS,
    );
  });
  try {
    return await Promise.race([start(config), hung]);
  } catch (cause) {
    const error = toLineError(cause, 'INIT_FAILED');
    if (error.code === 'INVALID_ID_TOKEN' && renewLineLogin()) return 'leaving';
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Back from a login on Android the SDK may show a dialog, and fails without the texts for it. */
const mayShowDialog = (): boolean =>
  /android/i.test(navigator.userAgent) &&
  (location.search + document.referrer).includes('liffClientId');

async function start({ liffId, mockUrl }: PublicConfig['line']): Promise<LineStart> {
  if (!liffId) throw new LineError('INVALID_CONFIG', 'liffId is necessary for liff.init()');
  const decodable = withDecodableQuery(location.href);
  if (decodable !== location.href) {
    location.replace(decodable);
    return 'leaving';
  }

  // Fetching those texts would slow every other start.
  if (mayShowDialog()) liff.use(new I18n() as Parameters<typeof liff.use>[0]);
  if (mockUrl) await (await import('./mock')).initMock(liffId, mockUrl);
  else await liff.init({ liffId });
  if (!liff.isLoggedIn()) {
    logInToLine();
    return 'leaving';
  }

  const { userId } = await liff.getProfile();
  // A session belongs to the LINE account that opened it.
  const previous = secureStorage.getItem(STORAGE_KEYS.lineUserId);
  if (previous && previous !== userId) endSession();
  secureStorage.setItem(STORAGE_KEYS.lineUserId, userId);
  secureStorage.setItem(STORAGE_KEYS.os, liff.getOS() ?? 'web');

  history.replaceState(history.state, '', routeOf(location.href));
  return 'ready';
}
