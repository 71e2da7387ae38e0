import { expect, type Page, type Request } from '@playwright/test';
import { untilStill } from '../steps';

/** Runs `act`, waits until the screen has all that it needs, and gives the requests that were refused. */
export type Settle = (act: () => Promise<unknown>) => Promise<string[]>;

/** Chromium reports idleness only after a frame, which a page that has not changed must ask for. */
async function untilIdle(): Promise<void> {
  await new Promise((later) => setTimeout(later, 30));
  await new Promise(requestAnimationFrame);
  await new Promise((idle) => requestIdleCallback(idle, { timeout: 500 }));
}

/** Like `networkidle`, without its half second on each route. */
export function watchNetwork(page: Page): Settle {
  const open = new Set<Request>();
  let refused: string[] = [];
  let sent = 0;
  let isLeaving = false;
  page.on('request', (request) => {
    open.add(request);
    sent++;
    isLeaving ||= request.isNavigationRequest();
  });
  // What the last document had under way is dropped without an event.
  page.on('framenavigated', () => {
    if (isLeaving) open.clear();
    isLeaving = false;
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
    await page.evaluate(untilIdle);
    return wasAnswered && sent === sentBefore;
  }

  return async (act) => {
    open.clear();
    refused = [];
    await act();
    await expect.poll(isQuiet, { intervals: [0] }).toBe(true);
    return refused;
  };
}
