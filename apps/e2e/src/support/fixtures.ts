import { test as base, expect } from '@playwright/test';
import { startDemo, type Demo } from './demo';

/** For tests that change nothing that another could notice: they share one demo. */
export const readingTest = base.extend<{ demo: Demo }, { sharedDemo: Demo }>({
  sharedDemo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, provide) => {
      const demo = await startDemo();
      await provide(demo);
      await demo.dispose();
    },
    { scope: 'worker' },
  ],
  demo: ({ sharedDemo }, provide) => provide(sharedDemo),
  baseURL: ({ demo }, provide) => provide(demo.url),
  // An uncaught error or a breach of the CSP fails whatever test it happens in.
  page: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on(
      'console',
      (line) => line.text().includes('Content Security Policy') && errors.push(line.text()),
    );
    await provide(page);
    expect(errors).toEqual([]);
  },
});

/** Each test has a demo of its own. */
export const test = readingTest.extend({
  // eslint-disable-next-line no-empty-pattern -- as above
  demo: async ({}, provide) => {
    const demo = await startDemo();
    await provide(demo);
    await demo.dispose();
  },
});
