import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';

/** The app fetches locale files by URL. Tests have no asset server, so they get a data URL. */
const inlineLocales: Plugin = {
  name: 'inline-locales',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.json?url')) return null;
    const content = readFileSync(id.slice(0, -'?url'.length)).toString('base64');
    return `export default 'data:application/json;base64,${content}'`;
  },
};

// Nx names the projects that it has chosen.
const folders = process.env.TEST_PATHS?.split(',') ?? ['.'];
export default defineConfig({
  plugins: [inlineLocales],
  test: {
    include: folders.map((folder) => `${folder}/**/*.test.{ts,tsx}`),
    globalSetup: [fileURLToPath(new URL('libs/testing/src/shared-postgres.ts', import.meta.url))],
    setupFiles: [fileURLToPath(new URL('libs/testing/src/setup.ts', import.meta.url))],
    // Packages then load once a worker, not once a file. The setup file renews our own modules.
    isolate: false,
    // The default leaves a core free, which on two cores doubles a library's time.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
