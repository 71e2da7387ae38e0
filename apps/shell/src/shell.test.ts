// @vitest-environment jsdom
import { localeProblems } from '@krapao/testing';
import { expect, test } from 'vitest';
import { domains } from './domains';
import en from './locales/en.json';
import th from './locales/th.json';

test('no two domains claim one route', () => {
  const paths = domains.flatMap(({ routes = [] }) => routes.map(({ path }) => path));
  expect(paths).toEqual([...new Set(paths)]);
});

test('the browser tests can read every route from its table', () => {
  const tables = import.meta.glob('../../../libs/*/src/web/routes.tsx', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const source = Object.values(tables).join();
  const paths = domains.flatMap(({ routes = [] }) => routes.map(({ path }) => path));
  expect(paths.filter((path) => !source.includes(`path: '${path}'`))).toEqual([]);
});

test('both languages have every key', () => {
  expect(localeProblems({ th, en })).toEqual([]);
});

test('every library with screens checks its routes in a browser', () => {
  const librariesOf = (files) => new Set(Object.keys(files).map((file) => file.split('/')[4]));
  const withScreens = librariesOf(
    import.meta.glob('../../../libs/*/src/{web/routes.tsx,console/index.ts}'),
  );
  const checked = librariesOf(import.meta.glob('../../../libs/*/e2e/routes.spec.ts'));
  expect(withScreens).toContain('home');
  expect([...withScreens].filter((library) => !checked.has(library))).toEqual([]);
});
