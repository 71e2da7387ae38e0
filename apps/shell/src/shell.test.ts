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

test('both languages have every key', () => {
  expect(localeProblems({ th, en })).toEqual([]);
});
