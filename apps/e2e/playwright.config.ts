import { findChromium } from '@krapao/testing';
import { defineConfig } from '@playwright/test';

const executablePath = findChromium();

export default defineConfig({
  testDir: 'src',
  testIgnore: executablePath ? [] : ['**/browser/**'],
  globalSetup: './src/support/make-template.ts',
  forbidOnly: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
    hasTouch: true,
    isMobile: true,
    actionTimeout: 20_000,
    navigationTimeout: 30_000,
    screenshot: 'only-on-failure',
    // No name resolves, so nothing can leave loopback even where a test forgets to intercept it.
    launchOptions: {
      executablePath,
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    },
  },
});
