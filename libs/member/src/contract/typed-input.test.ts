import { expect, test } from 'vitest';
import * as contract from '.';

test.each([
  ['parseAnyMobile', '+44 (0)7700 900-123', '+447700900123'],
  ['parseAnyMobile', '001 202 555 0100', '+12025550100'],
  ['parseAnyMobile', '+66 80 000 0000', '0800000000'],
  ['parseAnyMobile', '+6620000000', null],
  ['parseEmail', ' Mali.S+x@Example.co.th ', 'mali.s+x@example.co.th'],
  ['parseEmail', 'a@example.com, b@example.com', null],
  ['parseEmail', 'mali@example', null],
  ['parseEnglishName', ' O’Neil-José  Jr. ', "O'Neil-José Jr."],
  ['parseEnglishName', 'มะลิ', null],
  ['parseThaiName', 'น\u0e4d\u0e49าฝน ณ เเม่กลอง', 'น้ำฝน ณ แม่กลอง'],
  ['parseThaiName', 'Mali', null],
  ['parsePassport', 'ab 1234567', 'AB1234567'],
  ['parsePassport', 'AB12', null],
])('%s reads %j as %j', (parser, typed, clean) => {
  expect(contract[parser](typed)).toBe(clean);
});

test('repeated and sequential PINs are weak', () => {
  const weak = ['000000', '121212', '123123', '123456', '654321', '890123'];
  expect([...weak, '258046', '112358'].filter(contract.isWeakPin)).toEqual(weak);
});

test('a password needs eight characters with A-Z, a-z and 0-9', () => {
  expect(contract.passwordRules('Abcdef1')).toEqual({
    length: false,
    upper: true,
    lower: true,
    digit: true,
  });
  expect(contract.passwordRules('abcdefgh')).toEqual({
    length: true,
    upper: false,
    lower: true,
    digit: false,
  });
});
