import { expect, type Page } from '@playwright/test';
import { readingTest as test } from '../fixtures';
import { chooseLanguage, inspect, LANGUAGES } from '../steps';
import { watchNetwork } from './watch-network';

export interface ConsoleRoutePlan {
  /** How to get from its list, in English, to a detail screen that the list has no link to. */
  consoleDetails?: Record<string, (page: Page) => Promise<unknown>>;
}

/** A detail's list is its parent: `/orders/:id` is reached from `/orders`. */
async function open(route: string, page: Page, plan: ConsoleRoutePlan): Promise<void> {
  const [path = '', parameter] = `/console${route}`.split('/:');
  await page.goto(path);
  if (parameter) {
    const link = page.locator(`main a[href^="${path}/"]:not([href$="/new"])`).first();
    await (plan.consoleDetails?.[route]?.(page) ?? link.click());
  }
  await page.waitForURL(({ pathname }) =>
    parameter ? pathname.startsWith(`${path}/`) : pathname === path,
  );
}

export function checkConsoleRoutes(routes: string[], plan: ConsoleRoutePlan): void {
  test('every console screen opens, in both languages', async ({ adminDesk: page }) => {
    const settle = watchNetwork(page);
    for (const route of routes) {
      expect(await settle(() => open(route, page, plan)), route).toEqual([]);
      for (const language of LANGUAGES) {
        await settle(() => chooseLanguage(page, language));
        await inspect(page, `console${route.replaceAll(/\/:?/g, '-')}-${language}`);
        await expect(page.getByRole('alert'), route).toHaveCount(0);
      }
    }
  });
}
