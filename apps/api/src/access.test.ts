import { expect, test } from 'vitest';
import { unconnectedModules } from './unconnected-modules';

// Each library runs its own cases, and fails there on a call that has none.
const tests = import.meta.glob('../../../libs/**/src/**/*.test.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

test('every module that serves anything has its access cases', () => {
  const cases = Object.values(tests).join();
  const serving = unconnectedModules()
    .filter(({ calls, routes, downloads }) => calls || routes || downloads)
    .map(({ name }) => name);

  expect(serving).toContain('http');
  expect(serving.filter((name) => !cases.includes(`describeAccess('${name}',`))).toEqual([]);
});
