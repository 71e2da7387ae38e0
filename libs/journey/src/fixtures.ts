import { expect, type Page, test as base } from '@playwright/test';
import { openDesk } from './console';
import { type Demo, startDemo } from './demo';
import { logInByWire, send } from './member-client';

interface Shared {
  sharedDemo: Demo;
  /** The admin, logged in to the shared demo. An authenticator's code works only once. */
  adminDesk: Page;
}

/** An uncaught error or a breach of the CSP fails whatever test it happens in. */
async function provideWatched(page: Page, provide: (page: Page) => Promise<void>): Promise<void> {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (line) => {
    if (line.text().includes('Content Security Policy')) errors.push(line.text());
  });
  await provide(page);
  expect(errors).toEqual([]);
}

/** For tests that change nothing that another could notice: they share one demo. */
export const readingTest = base.extend<{ demo: Demo }, Shared>({
  sharedDemo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, provide) => {
      const demo = await startDemo();
      await provide(demo);
      await demo.dispose();
    },
    { scope: 'worker' },
  ],
  adminDesk: [
    async ({ browser, sharedDemo }, provide) =>
      provideWatched(await openDesk(browser, sharedDemo.url, 'admin'), provide),
    { scope: 'worker' },
  ],
  async demo({ sharedDemo }, provide) {
    // The server remembers the language that an earlier test chose.
    const token = await logInByWire(sharedDemo.url, 'demo-verified');
    await send(sharedDemo.url, 'linepx/member/setLanguage', { language: 'th' }, { token });
    await provide(sharedDemo);
  },
  baseURL: ({ demo }, provide) => provide(demo.url),
  page: ({ page }, provide) => provideWatched(page, provide),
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
