// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { domains } from './domains';

test('no two domains claim one path', () => {
  const paths = domains.flatMap(({ screens }) => screens.map(({ path }) => path));
  expect(paths).toEqual([...new Set(paths)]);
});
