import fc from 'fast-check';
import { withCrcTag } from 'promptparse';
import { describe, expect, test } from 'vitest';
import * as thai from '.';
import cases from './cases.json';

const readers = {
  mobile: thai.parseMobile,
  citizenId: (text) => thai.parseCitizenId(text) !== null,
  amount: thai.parseAmount,
  date: thai.parseDate,
  slipQr: thai.parseSlipQr,
  bahtText: thai.bahtText,
};

describe.each(Object.keys(readers))('%s', (kind) => {
  test.each(cases[kind])('%j gives %j', (input, expected) => {
    expect(readers[kind](input)).toEqual(expected);
  });
});

const inThaiDigits = (text) => text.replace(/\d/g, (digit) => '๐๑๒๓๔๕๖๗๘๙'[digit]);

test('every formatted amount reads back as the same satang', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e14 }), (satang) => {
      expect(thai.parseAmount(thai.formatBaht(satang))).toBe(satang);
      expect(thai.parseAmount(inThaiDigits(`${thai.formatHundredths(satang)} บาท`))).toBe(satang);
    }),
  );
});

test('every day reads back from its Thai, English and card spellings', () => {
  const days = fc.date({
    min: new Date('1941-01-01'),
    max: new Date('2100-01-01'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(days, (date) => {
      const day = thai.bangkokDay(date);
      const [year, month, dayOfMonth] = day.split('-');
      const spellings = [
        thai.formatDate(date, 'th'),
        thai.formatDate(date, 'en'),
        `${Number(year) + 543}${month}${dayOfMonth}`,
        inThaiDigits(`${dayOfMonth}/${month}/${Number(year) + 543}`),
      ];
      expect(spellings.map(thai.parseDate)).toEqual(spellings.map(() => day));
    }),
  );
});

test('every mobile number reads the same under any prefix', () => {
  const prefixes = fc.constantFrom('', '0', '+66', '66', '+66 (0)', '0066 ');
  fc.assert(
    fc.property(fc.stringMatching(/^[689]\d{8}$/), prefixes, (digits, prefix) => {
      expect(thai.parseMobile(prefix + digits)).toBe(`0${digits}`);
    }),
  );
});

test('exactly one check digit completes a citizen id', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[1-8]\d{11}$/), (start) => {
      expect([...'0123456789'].filter((last) => thai.parseCitizenId(start + last))).toHaveLength(1);
    }),
  );
});

test('no text makes a parser throw', () => {
  const parsers = [
    thai.parseMobile,
    thai.parseCitizenId,
    thai.parseAmount,
    thai.parseDate,
    thai.parseSlipQr,
  ];
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      for (const parse of parsers) expect(parse(text)).not.toBeUndefined();
    }),
  );
});

test('a slip’s QR with a negative length is refused, and not read for ever', () => {
  expect(thai.parseSlipQr(withCrcTag('00020051-4', '91'))).toBeNull();
});

test('a company’s tax id keeps its leading zero', () => {
  expect(thai.parseTaxId('0-1055-99000-01-9')).toBe('0105599000019');
});

test('16:59:59Z and 17:00:00Z fall on different days', () => {
  expect(thai.bangkokDay('2024-06-15T16:59:59Z')).toBe('2024-06-15');
  expect(thai.bangkokDay('2024-06-15T17:00:00Z')).toBe('2024-06-16');
  expect(thai.startOfBangkokDay('2024-06-16T03:00:00Z')).toEqual(new Date('2024-06-15T17:00:00Z'));
});

test('Thai dates carry the Buddhist year, and keep the leap day', () => {
  expect(thai.formatDateTime('2020-02-29T02:05:00Z', 'th')).toBe('29 ก.พ. 2563 09:05 น.');
  expect(thai.formatDateTime('2020-02-29T02:05:00Z', 'en')).toBe('29 Feb 2020 09:05');
});

test('a mobile number is grouped or masked', () => {
  expect(thai.formatMobile('0800000001')).toBe('080-000-0001');
  expect(thai.maskMobile('0800000001')).toBe('xxxxxx0001');
  expect(thai.formatMobile('xxxxxx0001')).toBe('xxx-xxx-0001');
});

test('every month is named as Intl names it, also where Bangkok is already in the next year', () => {
  const intl = (at, locale, options) =>
    new Intl.DateTimeFormat(locale, { timeZone: 'Asia/Bangkok', ...options }).format(at);
  for (let month = 1; month <= 12; month++) {
    const at = new Date(Date.UTC(2026, month, 0, 17));
    const name = thai.bangkokMonth(at);
    expect(thai.formatDate(at, 'th')).toBe(intl(at, 'th-TH', { dateStyle: 'medium' }));
    expect(thai.formatMonth(name, 'th')).toBe(
      intl(at, 'th-TH', { month: 'long', year: 'numeric' }),
    );
    expect(thai.formatMonth(name, 'en')).toBe(
      intl(at, 'en-US', { month: 'long', year: 'numeric' }),
    );
    expect(thai.formatMonth(name, 'en', 'short')).toBe(intl(at, 'en-US', { month: 'short' }));
  }
});
