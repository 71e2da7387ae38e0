import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAmountOrZero, parseWhole } from '.';

test('a whole number is read with commas or Thai digits', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('en', 'th-u-nu-thai'), (whole, locale) => {
      expect(parseWhole(` ${whole.toLocaleString(locale)} `)).toBe(whole);
    }),
    { seed: 1 },
  );
});

test.each(['', '-1', '1.5', '1,5', '1e3', '9'.repeat(16)])('“%s” is no whole number', (text) => {
  expect(parseWhole(text)).toBeNull();
});

test('a limit may be zero, but not empty or negative', () => {
  const typed = ['0', '๐.๐๐', '1,000.5', '', '-1'];
  expect(typed.map(parseAmountOrZero)).toEqual([0, 0, 100_050, null, null]);
});
