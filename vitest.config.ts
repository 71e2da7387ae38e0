import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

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

/** A worker is kept only while the next file wants the same environment, so those go together. */
class ByEnvironment extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const inNode = ({ moduleId }: TestSpecification): number =>
      Number(!readFileSync(moduleId, 'utf8').startsWith('// @vitest-environment jsdom'));
    return (await super.sort(files)).toSorted((a, b) => inNode(a) - inNode(b));
  }
}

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
    sequence: { sequencer: ByEnvironment },
    // A test waits for a quarter of its time, so there is one more than there are cores.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
