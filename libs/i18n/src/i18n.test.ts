// @vitest-environment jsdom
import { NoAnswerError } from '@krapao/api-client';
import { commonErrors, defineErrors } from '@krapao/protocol';
import { localeProblems } from '@krapao/testing';
import { renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changeLanguage, chosenLanguage, defineTexts, errorText, useLanguage } from '.';
import en from './locales/en.json';
import th from './locales/th.json';

const urlsOf = (name) => ({ th: `/${name}/th`, en: `/${name}/en` });
let fetched;
beforeEach(() => {
  vi.useFakeTimers();
  fetched = vi.spyOn(globalThis, 'fetch');
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('Thai is the default, and a library’s error loads its namespace, in that language alone', async () => {
  fetched.mockResolvedValue({
    ok: true,
    json: async () => ({ errors: { poor: 'เหลือ {{left}}' } }),
  });
  defineTexts('shop', urlsOf('shop'));
  expect(fetched).not.toHaveBeenCalled();

  const errors = defineErrors('shop', { poor: [409, 'Poor'], newer: [409, 'From the server'] });
  expect(await errorText(errors.refusal('poor', { left: '$t(x) <b>' }))).toBe('เหลือ $t(x) <b>');
  expect(await errorText(errors.refusal('newer'))).toBe('From the server');
  expect(await errorText(new NoAnswerError())).toBe(th.noAnswer);
  expect(fetched.mock.calls).toEqual([['/shop/th']]);
  expect(document.documentElement.lang).toBe('th');
});

test('in the console, a library’s console texts word the refusals that it shares with the member app', async () => {
  fetched.mockResolvedValue({
    ok: true,
    json: async () => ({ errors: { gone: 'ไม่พบเรื่องนี้' } }),
  });
  defineTexts('care-console', urlsOf('care-console'));
  const errors = defineErrors('care', { gone: [404, 'There is no such case'] });
  expect(await errorText(errors.refusal('gone'))).toBe('ไม่พบเรื่องนี้');
});

test('a long Thai text cannot break inside a loanword, and a short one is left alone', () => {
  const th = { long: 'ลงทะเบียนร้านเพื่อรับชำระด้วยบัตรและพอยต์ผ่าน QR', short: 'โอนพอยต์' };
  const t = renderHook(defineTexts('words', { th, en: th }).useT).result.current;
  expect(t('long')).toContain('พอ\u2060ยต์');
  expect(t('short')).toBe(th.short);
});

test('nothing is put into the words that a text is given', () => {
  const th = { job: 'งาน: {{text}}' };
  const text = 'เขียนพรอมต์ชวนลูกค้าสะสมพอยต์ให้ครบก่อนสิ้นเดือนนี้';
  const t = renderHook(defineTexts('own', { th, en: th }).useT).result.current;
  expect(t('job', { text })).toBe(`งาน: ${text}`);
});

test('a failed file is retried five times, after 350 ms and then twice as long each time', async () => {
  const times = [];
  fetched.mockImplementation(async () => times.push(Date.now()) && { ok: false, status: 503 });
  defineTexts('down', urlsOf('down')).preload();
  await vi.runAllTimersAsync();
  expect(times.slice(1).map((time, index) => time - times[index])).toEqual([
    350, 700, 1400, 2800, 5600,
  ]);
});

test('at most ten files are read at once', async () => {
  const answer = { ok: true, json: async () => ({ key: 'text' }) };
  fetched.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 100, answer)));
  for (let i = 0; i < 12; i++) defineTexts(`many${i}`, urlsOf(`many${i}`)).preload();
  expect(fetched).toHaveBeenCalledTimes(10);
  await vi.runAllTimersAsync();
  expect(fetched.mock.calls.filter(([url]) => url.startsWith('/many'))).toHaveLength(12);
});

test('the language changes, and is kept, only once its texts have arrived', async () => {
  fetched.mockRejectedValue(new TypeError('offline'));
  const failed = expect(changeLanguage('en')).rejects.toThrow(/did not load/);
  await vi.runAllTimersAsync();
  await failed;
  expect([renderHook(useLanguage).result.current, chosenLanguage()]).toEqual(['th', undefined]);

  fetched.mockResolvedValue({ ok: true, json: async () => ({ key: 'text' }) });
  const changed = changeLanguage('en');
  await vi.runAllTimersAsync();
  await changed;
  expect([document.documentElement.lang, chosenLanguage()]).toEqual(['en', 'en']);
});

test('both languages have every common error code', () => {
  expect(localeProblems({ th, en }, commonErrors.codes)).toEqual([]);
});
