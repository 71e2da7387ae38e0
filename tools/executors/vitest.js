import { executorsOf } from './batch.js';
import { runTests } from './run-tests.js';

const REPORTERS = ['--reporter=default', '--reporter=./tools/executors/vitest-reporter.js'];

export const { single, batch } = executorsOf((paths, args) =>
  runTests('vitest', ['run', ...REPORTERS, ...args], paths),
);
