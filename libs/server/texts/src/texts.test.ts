import { expect, test } from 'vitest';
import { defineServerTexts, joinTexts, localize } from '.';

const t = defineServerTexts({
  th: { sent: { line: '{{name}} โอน {{amount}} ให้คุณ' }, days_other: '{{count}} วัน', ok: 'ตกลง' },
  en: {
    sent: { line: '{{name}} sent you {{amount}}' },
    days_one: '{{count}} day',
    days_other: '{{count}} days',
    ok: 'OK',
  },
});

test('a text comes in both languages, each with its own side of a value', () => {
  expect(t('sent.line', { name: { th: 'มะลิ', en: 'Mali' }, amount: '฿5.00' })).toEqual({
    th: 'มะลิ โอน ฿5.00 ให้คุณ',
    en: 'Mali sent you ฿5.00',
  });
});

test('a count chooses the plural', () => {
  expect([1, 2].map((count) => t('days', { count }))).toEqual([
    { th: '1 วัน', en: '1 day' },
    { th: '2 วัน', en: '2 days' },
  ]);
});

test.each([
  '{{amount}}',
  '{{- amount}}',
  '{{other}}',
  '{{',
  '$t(ok)',
  '$& $$',
  '<b>&"’/',
  'a\nb',
  '',
])('a member’s %j stays as typed, also in a text inside another', (name) => {
  const inner = t('sent.line', { name, amount: 5 });
  expect(inner.en).toBe(`${name} sent you 5`);
  expect(t('sent.line', { name: inner, amount: name }).en).toBe(`${inner.en} sent you ${name}`);
});

test('a value named like an option of i18next is only a value', () => {
  const values = { name: 'A', amount: 1, lng: 'th', context: 'x', defaultValue: 'y' };
  expect(t('sent.line', values).en).toBe('A sent you 1');
});

test('a missing text or value is an error, and never reaches a reader', () => {
  expect(() => t('sent.nothing')).toThrow('There is no text for sent.nothing');
  expect(() => t('sent.line', { name: 'A' })).toThrow('There is no value for {{amount}}');
});

test('texts are joined language by language', () => {
  const upper = localize((language) => language.toUpperCase());
  expect(joinTexts([t('ok'), '7', upper], ' ')).toEqual({ th: 'ตกลง 7 TH', en: 'OK 7 EN' });
});
