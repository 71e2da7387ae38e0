import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from '@playwright/test';
import { WORKSPACE } from '../support/demo';
import { readingTest as test } from '../support/fixtures';
import { memberRoutes } from '../support/routes';
import { logIn } from '../support/steps';

const SHELL = join(WORKSPACE, 'dist/shell');
const FIRST_SCREEN_BYTES = 200_000;
const SCREEN_BYTES = 40_000;

const brotliBytes = (files) =>
  [...files].reduce((sum, file) => sum + statSync(join(SHELL, 'assets', `${file}.br`)).size, 0);

/** The scripts that the browser fetched, which is more than a manifest can tell. */
function recordScripts(page) {
  const scripts = new Set();
  page.on(
    'request',
    (request) => request.url().endsWith('.js') && scripts.add(basename(request.url())),
  );
  return scripts;
}

test('the PIN pad takes at most 200 kB of JavaScript', async ({ page }) => {
  const scripts = recordScripts(page);
  await page.goto('/sandbox/login/demo-verified');
  await expect(page.getByRole('button', { name: '5', exact: true })).toBeEnabled();
  // The demo's LIFF mock is counted too, though production does not load it.
  console.log(`Up to the PIN pad: ${brotliBytes(scripts)} bytes`);
  expect(brotliBytes(scripts)).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
});

test('no screen adds more than 40 kB', async ({ page }) => {
  test.setTimeout(600_000);
  await logIn(page, 'demo-verified');
  const scripts = recordScripts(page);
  await page.goto('/no-such-route', { waitUntil: 'networkidle' });
  const first = new Set(scripts);
  const manifest = JSON.parse(readFileSync(join(SHELL, '.vite/manifest.json'), 'utf8'));
  // A screen is usable without its animations, which arrive after it.
  const animations = basename(manifest['../../libs/ui/src/motion/features.ts'].file);

  const added = {};
  const measure = async (name, open) => {
    scripts.clear();
    await open();
    added[name] = brotliBytes(
      [...scripts].filter((file) => !first.has(file) && file !== animations),
    );
  };
  for (const route of memberRoutes())
    await measure(route, () => page.goto(route, { waitUntil: 'networkidle' }));

  // A screen that needs a draft or an id leads elsewhere above, so each chunk is also weighed by itself.
  const closure = (key) => [
    basename(manifest[key].file),
    ...(manifest[key].imports ?? []).flatMap(closure),
  ];
  for (const key of Object.keys(manifest).filter((source) => /\/web\/.*\.tsx$/.test(source))) {
    added[key] = brotliBytes(new Set(closure(key).filter((file) => !first.has(file))));
  }

  const [heaviest] = Object.entries(added).sort(([, a], [, b]) => b - a);
  console.log(`Heaviest screen: ${heaviest.join(', ')} bytes`);
  expect(Object.entries(added).filter(([, bytes]) => bytes > SCREEN_BYTES)).toEqual([]);
});
