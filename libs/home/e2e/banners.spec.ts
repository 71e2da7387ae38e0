import { join } from 'node:path';
import { expect } from '@playwright/test';
import { inspect, logIn, openDesk, test, WORKSPACE } from '@krapao/journey';

const HEIC = join(WORKSPACE, 'libs/media/src/testing/sideways.heic');

const tap = (page, name) => page.getByRole('button', { name }).click();
const shown = (page) => page.locator('img[src*="/media/files/"]');
const sizeShown = (page) => () =>
  shown(page).evaluate((img) => [img.naturalWidth, img.naturalHeight]);

async function choose(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await tap(page, /Choose a picture|เลือกรูปภาพ/);
  await (await chooser).setFiles(file);
}

test('staff give a banner a HEIC, and a member sees it upright', async ({
  page,
  browser,
  baseURL,
}) => {
  const desk = await openDesk(browser, baseURL, 'shop');
  await desk.goto('/console/banners');
  await desk.getByRole('button', { name: /^Edit/ }).first().click();
  await choose(desk, HEIC);
  await expect.poll(sizeShown(desk)).toEqual([120, 160]);
  await inspect(desk, 'pictures-console');
  await tap(desk, 'Save');
  await expect(desk.getByRole('dialog')).toBeHidden();
  await desk.context().close();

  await logIn(page, 'demo-verified');
  await shown(page).scrollIntoViewIfNeeded();
  await inspect(page, 'pictures-home');
  await shown(page).click();
  await page.waitForURL(/banner_uni/);
  await expect.poll(sizeShown(page)).toEqual([120, 160]);
  await inspect(page, 'pictures-banner');
});
