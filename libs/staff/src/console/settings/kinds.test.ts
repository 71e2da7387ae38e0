import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELD_KINDS, parseDay, parseTime } from './kinds';

test.each([
  ['count', '๑,๒๐๐', 1200],
  ['count', '1.5', null],
  ['count', '', null],
  ['hundredths', '0', 0],
  ['hundredths', '฿1,250.5', 125_050],
  ['hundredths', '-1', null],
  ['hundredths', '', null],
  ['basisPoints', '3.5 %', 350],
  ['basisPoints', '100.01', null],
  ['link', ' https://example.com/a ', 'https://example.com/a'],
  ['link', 'http://example.com', null],
  ['link', '', ''],
])('%s: %j is %j', (kind, typed, value) => {
  expect(FIELD_KINDS[kind].parse(typed)).toBe(value);
});

test.each([
  ['count', 10 ** 12],
  ['hundredths', 10 ** 12],
  ['basisPoints', 10_000],
])('a %s that is saved untouched keeps its value', (kind, max) => {
  const { parse, format } = FIELD_KINDS[kind];
  fc.assert(fc.property(fc.integer({ min: 0, max }), (value) => parse(format(value)) === value));
});

test('a day is whole and in either era, and a time defaults to midnight', () => {
  expect(['1/2/2570', '2027-02-01', '2570'].map(parseDay)).toEqual([
    '2027-02-01',
    '2027-02-01',
    null,
  ]);
  expect(['', '9.30 น.', '23:59', '24:00'].map(parseTime)).toEqual([
    '00:00',
    '09:30',
    '23:59',
    null,
  ]);
});
