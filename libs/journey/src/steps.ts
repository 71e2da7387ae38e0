import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import type axe from 'axe-core';

import { expectStepToOutlastReload } from './outlast-reload';

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const LANGUAGES = ['th', 'en'] as const;
export const PIN = '258046';
export const CARDS = { verified: '9764000000000015', merchant: '9764000000000023' };

export const press = (within: Page | Locator, name: string): Promise<void> =>
  within.getByRole('button', { name, exact: true }).click();

export const sees = (page: Page, text: string | RegExp): Promise<void> =>
  expect(page.getByText(text).first()).toBeVisible();

export async function enterPin(page: Page, pin = PIN): Promise<void> {
  for (const digit of pin) await press(page, digit);
}

/** From a screen that has the language switch. */
export async function chooseLanguage(page: Page, language: 'th' | 'en'): Promise<void> {
  // Away and back, or the app would go by the language that the member saved last.
  if ((await page.locator('html').getAttribute('lang')) === language)
    await switchTo(page, language === 'th' ? 'en' : 'th');
  await switchTo(page, language);
}

async function switchTo(page: Page, language: 'th' | 'en'): Promise<void> {
  await page.getByRole('button', { name: language === 'en' ? 'English' : 'ไทย' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}

export async function logIn(
  page: Page,
  userId: string,
  language: 'th' | 'en' = 'en',
): Promise<void> {
  await page.goto(`/sandbox/login/${userId}`);
  await page.waitForURL('/login');
  await chooseLanguage(page, language);
  await enterPin(page);
  await page.waitForURL('/home');
}

/** Ends every safety delay that is running, by the sandbox's button. */
export async function skipWaits(page: Page): Promise<void> {
  await page.goto('/sandbox/');
  await press(page, 'Skip the waits');
  await sees(page, 'have been moved on');
}

/** Skeletons, spinners and entrances all animate, so none of them is left when this holds. */
export async function untilStill(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      document.querySelector('h1') &&
      !document.getElementById('starting') &&
      document.getAnimations().length === 0,
  );
}

/**
 * Checks what every screen must meet. With `SCREENSHOTS` set to a folder, also saves it there.
 * `resumesAt` is for a step that rests on a secret: the earlier step that a reload may lead to.
 */
export async function inspect(
  page: Page,
  name: string,
  { resumesAt }: { resumesAt?: number } = {},
): Promise<void> {
  await untilStill(page);
  await expectStepToOutlastReload(page, resumesAt);
  await page.evaluate(() => document.fonts.ready);
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) {
    await page.waitForTimeout(400);
    await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  }

  // Once a document, and in the page itself: that is several times quicker than axe's own driver.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  const violations = await page.evaluate(async () => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    return (await inPage.run({ preload: false, resultTypes: ['violations'] })).violations;
  });
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`,
  );
  expect(found, `axe on ${name}`).toEqual([]);
  const { overflow, text } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    text: document.body.innerText,
  }));
  expect(overflow, `sideways scroll on ${name}`).toBeLessThanOrEqual(0);
  expect(text, `untranslated text on ${name}`).not.toMatch(/^[a-z]\w+(\.[a-zA-Z]\w+)+$|{{/m);
}
