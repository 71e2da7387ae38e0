import { localeProblems } from '@krapao/testing';
import { expect, test } from 'vitest';
import { loyaltyStaffErrors } from '../contract';
import en from './locales/en.json';
import th from './locales/th.json';

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, loyaltyStaffErrors.codes)).toEqual([]);
});
