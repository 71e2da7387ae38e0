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
