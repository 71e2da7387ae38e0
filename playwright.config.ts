import { availableParallelism } from 'node:os';
import { findChromium } from '@krapao/testing';
import { defineConfig } from '@playwright/test';

const executablePath = findChromium();

// Nx names the folders and files that it has chosen.
const paths = process.env.TEST_PATHS?.split(',') ?? ['{apps,libs}'];

export default defineConfig({
  testMatch: paths.map((path) => (path.endsWith('.spec.ts') ? path : `${path}/**/*.spec.ts`)),
  testIgnore: executablePath ? [] : [/\/e2e\/[^/]+$/, /\/(budget|generator|upgrade)\.spec\.ts$/],
  globalSetup: './libs/journey/src/make-template.ts',
  forbidOnly: true,
  // A journey waits for much of its time, so there is one more than there are cores.
  workers: availableParallelism() + 1,
  timeout: 240_000,
  expect: { timeout: 40_000 },
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
    hasTouch: true,
    isMobile: true,
    actionTimeout: 40_000,
    navigationTimeout: 60_000,
    screenshot: 'only-on-failure',
    // No name resolves, so nothing can leave loopback even where a test forgets to intercept it.
    launchOptions: {
      executablePath,
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    },
  },
});
