import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { useAppConfig } from '@krapao/frame';
import { browserHost, createSubWindow, type SubWindow } from '@krapao/liff-subwindow';
import { isInLine } from '@krapao/line';
import { absoluteLink } from '@krapao/protocol';
import { useState } from 'react';

/** `url` is `/ld` as a mini-app's address, and undefined where no sub-window is allowed. */
export function useSubWindow(): { subWindow: SubWindow; url?: string } {
  const { product, line, settings, apiBaseUrl } = useAppConfig();
  const permitted = settings['kyc.subWindow'] === true;
  const launcherUrl = (settings['kyc.subWindowLauncher'] as string | undefined) || undefined;
  const inClient = isInLine();
  const [subWindow] = useState(() =>
    createSubWindow(
      { product, liffId: line.liffId, inClient, permitted, launcherUrl },
      browserHost(apiBaseUrl, () => ({
        authorization: `Bearer ${secureStorage.getItem(STORAGE_KEYS.sessionToken)}`,
      })),
    ),
  );
  const allowed = permitted && (!inClient || launcherUrl);
  return {
    subWindow,
    url: allowed ? absoluteLink(`https://liff.line.me/${line.liffId}`, '/ld') : undefined,
  };
}
