import { setTimeout as sleep } from 'node:timers/promises';
import { PIN } from '@krapao/simulation/cluster';
import type { Browser, BrowserContext, Page } from '@playwright/test';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
/** From one key to the next, for somebody who knows their PIN. */
const KEY_MS = 300;

/** Notes in the page when things are painted, which Playwright's own polling would blur. */
const STOPWATCH = `
  window.marks = { shift: 0 };
  const signs = {
    pad: () => [...document.querySelectorAll('button:enabled')].some((key) => key.textContent === '5'),
    balance: () => /฿[\\d,]+\\.\\d\\d/.test(document.querySelector('a[href="/gcard"]')?.textContent),
  };
  window.shown = {};
  for (const [name, shows] of Object.entries(signs))
    shown[name] = new Promise((painted) =>
      new MutationObserver((_changes, observer) => {
        if (!shows()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => painted((marks[name] = performance.now()))));
      }).observe(document, { subtree: true, childList: true, characterData: true }));
  addEventListener('keydown', (event) => (marks.key = event.timeStamp), true);
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) marks.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
`;

export interface Opening {
  padMs: number;
  /** From the PIN's last digit. */
  balanceMs: number;
  calls: number;
  /** The sum of all layout shifts, even those that follow a key. */
  shift: number;
}

export async function slowPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

async function open(context: BrowserContext, origin: string): Promise<Opening> {
  const page = await slowPage(context);
  let calls = 0;
  page.on('request', (request) => (calls += Number(request.url().includes('/api/v1/'))));
  await page.goto(origin, { waitUntil: 'commit' });
  await page.evaluate('shown.pad');
  for (const digit of PIN) {
    await sleep(KEY_MS);
    await page.keyboard.press(digit);
  }
  await page.evaluate('shown.balance');
  // Whatever is still to come may yet move the page.
  await sleep(1500);
  const marks =
    await page.evaluate<Record<'pad' | 'key' | 'balance' | 'shift', number>>('({ ...marks })');
  await page.evaluate('localStorage.removeItem("token_g")');
  await page.close();
  return { padMs: marks.pad, balanceMs: marks.balance - marks.key, calls, shift: marks.shift };
}

/** Opens the app and logs in twice on a new phone: with an empty cache, and then with a warm one. */
export async function openTwice(
  browser: Browser,
  origin: string,
): Promise<Record<'cold' | 'warm', Opening>> {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 } });
  await context.addInitScript(STOPWATCH);
  await context.request.get(`${origin}/sandbox/login/demo-verified`, { maxRedirects: 0 });
  const cold = await open(context, origin);
  const warm = await open(context, origin);
  await context.close();
  return { cold, warm };
}
