import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import { WORKSPACE } from './demo';

const SHELL = join(WORKSPACE, 'dist/shell');

export const FIRST_SCREEN_BYTES = 200_000;
export const SCREEN_BYTES = 40_000;

export type Manifest = Record<string, { file: string; imports?: string[] }>;

export const readManifest = (): Manifest =>
  JSON.parse(readFileSync(join(SHELL, '.vite/manifest.json'), 'utf8'));

export const brotliBytes = (files: Iterable<string>): number =>
  [...files].reduce((sum, file) => sum + statSync(join(SHELL, 'assets', `${file}.br`)).size, 0);

/** The scripts that this document has fetched, which is more than a manifest can tell. */
export async function scriptsOf(page: Page): Promise<Set<string>> {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return new Set(urls.filter((url) => url.endsWith('.js')).map((url) => basename(url)));
}

/** Weighs scripts, less those that every route of a logged-in page has already. */
export async function screenScales(page: Page): Promise<(files: Iterable<string>) => number> {
  await page.goto('/no-such-route', { waitUntil: 'networkidle' });
  // A screen is usable without its animations, which arrive after it.
  const animations = readManifest()['../../libs/ui/src/motion/features.ts']?.file ?? '';
  const free = new Set([...(await scriptsOf(page)), basename(animations)]);
  return (files) => brotliBytes(new Set([...files].filter((file) => !free.has(file))));
}
