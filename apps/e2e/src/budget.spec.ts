import { basename } from 'node:path';
import { expect } from '@playwright/test';
import {
  brotliBytes,
  FIRST_SCREEN_BYTES,
  logIn,
  readingTest as test,
  readManifest,
  SCREEN_BYTES,
  screenScales,
  scriptsOf,
} from '@krapao/journey';

test('the PIN pad takes at most 200 kB of JavaScript', async ({ page }) => {
  await page.goto('/sandbox/login/demo-verified');
  await expect(page.getByRole('button', { name: '5', exact: true })).toBeEnabled();
  const scripts = await scriptsOf(page);
  // The demo's LIFF mock is counted too, though production does not load it.
  console.log(`Up to the PIN pad: ${brotliBytes(scripts)} bytes`);
  expect(brotliBytes(scripts)).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
});

// `checkRoutes` weighs what each route fetches, but one without its draft or id leads elsewhere.
test('no screen’s own code adds more than 40 kB', async ({ page }) => {
  await logIn(page, 'demo-verified');
  const weigh = await screenScales(page);
  const manifest = readManifest();
  function closure(key, found = new Set()) {
    found.add(key);
    for (const next of manifest[key].imports ?? []) if (!found.has(next)) closure(next, found);
    return found;
  }
  const added = Object.keys(manifest)
    .filter((source) => /\/web\/.*\.tsx$/.test(source))
    .map((key) => [key, weigh([...closure(key)].map((one) => basename(manifest[one].file)))])
    .sort(([, a], [, b]) => b - a);

  console.log(`Heaviest screen: ${added[0].join(', ')} bytes`);
  expect(added.filter(([, bytes]) => bytes > SCREEN_BYTES)).toEqual([]);
});
