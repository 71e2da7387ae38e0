import { isRead, readTogether, type QuickRead } from '@krapao/api-client';
import type { AppLink } from '@krapao/protocol';
import { use, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useAppConfig } from '../app-config';
import { DomainsContext } from '../contributions';
import { prepareRoute, readsOfPrepared } from './prepare-route';

/** The screen itself goes first. */
const SETTLE_MS = 1000;

/** Gives `prepareRoute` for the running app. */
export function useRoutePreparer(): (link: string) => Promise<QuickRead[]> {
  const domains = use(DomainsContext);
  const config = useAppConfig();
  return (link) => prepareRoute(domains, config, link);
}

/**
 * Makes the reads of this route's screen and of its parts, in one request. It is false until all of
 * them can be shown at once, so that nothing moves when one comes late.
 */
export function useAllRead(): boolean {
  const { pathname } = useLocation();
  const prepare = useRoutePreparer();
  const [known] = useState(() => readsOfPrepared(pathname));
  const [isReady, setReady] = useState(() => known?.every(isRead) ?? false);
  const read = useEffectEvent(async () => {
    await readTogether(known ?? (await prepare(pathname)));
    setReady(true);
  });
  // Before the parts' own effects, in which each would ask alone.
  useLayoutEffect(() => void read(), []);
  return isReady;
}

/** Fetches the screens that are a tap away, unless the app has only just been opened at this one. */
export function useLikelyRoutes(links: readonly AppLink[]): void {
  const prepare = useRoutePreparer();
  const isFirst = useLocation().key === 'default';
  const prepareAll = useEffectEvent(async () => {
    for (const link of links) await prepare(link);
  });
  useEffect(() => {
    if (isFirst) return undefined;
    const timer = setTimeout(() => void prepareAll(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isFirst]);
}
