// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { domains } from './domains';

test('no two domains claim one path, or one place in the menu', () => {
  const screens = domains.flatMap((domain) => domain.screens);
  const paths = screens.map(({ path }) => path);
  const orders = screens.flatMap(({ menu }) => menu?.order ?? []);
  expect(paths).toEqual([...new Set(paths)]);
  expect(orders).toEqual([...new Set(orders)]);
});
