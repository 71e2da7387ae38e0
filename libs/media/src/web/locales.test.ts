import { localeProblems } from '@krapao/testing';
import { expect, test } from 'vitest';
import { mediaErrors } from '../contract';
import en from './locales/en.json';
import th from './locales/th.json';

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en })).toEqual([]);
  expect(Object.keys(th.errors)).toEqual(mediaErrors.codes);
});
