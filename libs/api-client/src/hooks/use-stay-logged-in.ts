import type { Call } from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';
import { useEffect } from 'react';
import { request } from '../wire/request';

const EVERY_MS = 2 * MINUTE_MS;
const ACTIVITY = ['pointerdown', 'keydown', 'wheel'];

/**
 * Browsing public screens or typing at length makes no call with the session, which would end as
 * idle. So activity makes this one, which takes no input.
 */
export function useStayLoggedIn(read: Call & { readOnly: true }): void {
  useEffect(() => {
    let toldAt = Date.now();
    function tell(): void {
      if (Date.now() - toldAt < EVERY_MS) return;
      toldAt = Date.now();
      request(read, {}, { background: true }).catch(() => undefined);
    }
    for (const event of ACTIVITY) addEventListener(event, tell, { passive: true });
    return () => {
      for (const event of ACTIVITY) removeEventListener(event, tell);
    };
  }, [read]);
}
