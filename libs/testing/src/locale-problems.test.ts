import { expect, test } from 'vitest';
import { localeProblems } from './locale-problems';

test('finds missing keys, empty texts, unequal placeholders and untranslated error codes', () => {
  const th = { a: 'ก', b: { c: '{{name}}' }, empty: '', days: '{{count}} วัน' };
  const en = {
    b: { c: '{{who}}' },
    empty: 'x',
    days_one: '{{count}} day',
    days_other: '{{count}} days',
  };

  expect(localeProblems({ th, en }, ['gone'])).toEqual([
    'en lacks a',
    'b.c differs in placeholders',
    'th lacks empty',
    'th lacks errors.gone',
  ]);
});

test('each locale may show a refusal’s text in its own language', () => {
  expect(localeProblems({ th: { until: '{{th}}' }, en: { until: '{{en}}' } })).toEqual([]);
});
