import { DAY_MS, startOfBangkokDay } from '@krapao/thai';
import type { QueryClient } from '@tanstack/react-query';
import { serverNow } from '../wire/server-clock';

/**
 * Limits, totals and campaigns go by the Bangkok day, so whatever is on screen is read again when it
 * turns. Each answer corrects the clock, and so the alarm. A phone that slept reads again as it wakes.
 */
export function readAgainEachDay(client: QueryClient): void {
  const cache = client.getQueryCache();
  let dayEndsAt = Infinity;
  let alarm: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    const now = serverNow();
    const hasTurned = Number(now) >= dayEndsAt;
    dayEndsAt = Number(startOfBangkokDay(now)) + DAY_MS;
    clearTimeout(alarm);

    if (cache.find({ queryKey: [], exact: false, type: 'active' }))
      alarm = setTimeout(check, dayEndsAt - Number(now));
    if (hasTurned) void client.invalidateQueries();
  }
  cache.subscribe((event) => {
    if (
      event.type === 'observerRemoved' ||
      (event.type === 'updated' && event.action.type === 'success')
    )
      check();
  });
}
