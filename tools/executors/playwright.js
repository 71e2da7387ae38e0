import { executorsOf } from './batch.js';
import { runTests } from './run-tests.js';

const REPORTERS = '--reporter=list,./tools/executors/playwright-reporter.js';

export const { single, batch } = executorsOf((paths, args) =>
  runTests('playwright', ['test', REPORTERS, '--pass-with-no-tests', ...args], paths),
);
