import { expect, type Page } from '@playwright/test';
import { inspect } from '../steps';
import { watchNetwork } from './watch-network';

const FAILED_TITLE = /Page not found|didn’t|ไม่พบหน้านี้|ไม่สำเร็จ/;
const FAILED_TEXT = /This didn’t load|โหลดข้อมูลไม่สำเร็จ/;

interface Visit {
  /** Where the app ended up. */
  path: string;
  text: string;
  /** The addresses of the calls that the server refused. */
  refused: string[];
}

export interface Visitor {
  open(address: string): Promise<Visit>;
  /** Checks the screen that is open, and names its screenshot after `route`. */
  check(route: string): Promise<void>;
}

function pushAddress(to: string): void {
  history.pushState(null, '', to);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Chromium takes the address that is open for a reload, and would hand on the last visit's state. */
async function goAfresh(page: Page, address: string): Promise<void> {
  await page.evaluate(() => history.replaceState(null, ''));
  await page.goto(address);
}

/** By way of not-found, so that a screen which never came cannot pass as the one before it. */
async function goFromInside(page: Page, address: string): Promise<void> {
  await page.evaluate(pushAddress, '/no-such-route');
  await page.waitForFunction(() => document.title.includes('Page not found'));
  await page.evaluate(pushAddress, address);
  await page.waitForFunction(() => !document.title.includes('Page not found'));
}

/** Opens screens by their address in Thai, and from inside the app in English. */
export function visitorOf(page: Page, language: 'th' | 'en'): Visitor {
  const settle = watchNetwork(page);
  const go = language === 'th' ? goAfresh : goFromInside;
  return {
    async open(address) {
      const refused = await settle(() => go(page, address));
      const text = await page.locator('body').innerText();
      return { path: new URL(page.url()).pathname, text, refused };
    },
    async check(route) {
      await inspect(page, `route${route.replaceAll('/', '-')}-${language}`);
      expect(await page.title(), route).not.toMatch(FAILED_TITLE);
      await expect(page.getByText(FAILED_TEXT), route).toHaveCount(0);
    },
  };
}
