import { expect, test } from 'vitest';
import { passingPaths } from './batch.js';

const PATHS = ['libs/csv', 'libs/csv-import', 'apps/e2e/src/upgrade.spec.ts'];

test('a failure is its own project’s alone', () => {
  expect(passingPaths(PATHS, [])).toEqual(PATHS);
  expect(passingPaths(PATHS, ['libs/csv-import/src/a.test.ts', PATHS[2]])).toEqual(['libs/csv']);
});

test('a failure that is nobody’s fails every project', () => {
  expect(passingPaths(PATHS, ['libs/csv/src/a.test.ts', '.'])).toEqual([]);
});
