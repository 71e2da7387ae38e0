import { expect, test } from 'vitest';
import { appPathTest } from './app-paths';

test.each([
  ['/', true],
  ['/products', true],
  ['/Products/', true],
  ['/ai/acme_audio', true],
  ['/out_paint', true],
  ['/ai/krapao_audio', false],
  ['/promotion', false],
  ['/products/1', false],
  ['/orders', false],
])('%s is a member’s page: %s', (path, expected) => {
  expect(appPathTest('acme')(path)).toBe(expected);
});
