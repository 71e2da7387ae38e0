import type { Page, Request } from '@playwright/test';
import { untilStill } from '../steps';

/** Runs `act`, waits until the screen has all that it needs, and gives the requests that were refused. */
export type Settle = (act: () => Promise<unknown>) => Promise<string[]>;

/** Like `networkidle`, without its half second on each route. */
export function watchNetwork(page: Page): Settle {
  const open = new Set<Request>();
  let refused: string[] = [];
  let sent = 0;
  page.on('request', (request) => {
    open.add(request);
    sent++;
  });
  page.on('requestfailed', (request) => open.delete(request));
  // An event stream never finishes, so it counts as answered at its headers.
  page.on('response', (response) => {
    open.delete(response.request());
    if (response.status() >= 400) refused.push(response.url());
  });

  /** By the page's own idleness, since on a busy machine no fixed pause is long enough. */
  async function isQuiet(): Promise<boolean> {
    const wasAnswered = open.size === 0;
    const sentBefore = sent;
    await untilStill(page);
    await page.evaluate(() => new Promise((idle) => setTimeout(requestIdleCallback, 50, idle)));
    return wasAnswered && sent === sentBefore;
  }

  return async (act) => {
    open.clear();
    refused = [];
    await act();
    while (!(await isQuiet()));
    return refused;
  };
}
