import { request } from '@krapao/api-client';
import { useEffect, useEffectEvent, useRef } from 'react';
import { createLivenessLink, LINK_MINUTES } from '../../contract';
import { useSubWindow } from './use-sub-window';

const FRESH_MS = (LINK_MINUTES - 2) * 60_000;

/**
 * Gives a function that tries to record the turns in a sub-window, and says whether one opened.
 * A popup must open in the turn of the tap, so its link is fetched beforehand.
 */
export function useSubWindowRecorder(onSubmit: () => unknown): () => Promise<boolean> {
  const { subWindow, url } = useSubWindow();
  const spare = useRef<{ token: string; at: number }>(undefined);
  const submitted = useEffectEvent(onSubmit);

  useEffect(() => {
    if (!url) return undefined;
    // Without a spare link, the turns are recorded in this page.
    request(createLivenessLink, {}, { background: true }).then(
      ({ token }) => (spare.current = { token, at: Date.now() }),
      () => undefined,
    );
    return subWindow.on('submit', () => void submitted());
  }, [subWindow, url]);

  return async () => {
    const link = spare.current;
    spare.current = undefined;
    if (!url || !link || Date.now() - link.at > FRESH_MS) return false;
    return subWindow.open({ url, appData: { token: link.token } }).then(
      () => true,
      () => false,
    );
  };
}
