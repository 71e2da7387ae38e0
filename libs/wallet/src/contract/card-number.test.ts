import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCardNo, luhnCheckDigit, parseCardNo } from '.';

test('a well-known Luhn number passes', () => {
  expect(parseCardNo('4242-4242-4242-4242')).toBe('4242424242424242');
});

test('a card number reads back from its groups, and any one mistyped digit is caught', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^\d{15}$/),
      fc.nat(15),
      fc.integer({ min: 1, max: 9 }),
      (start, at, shift) => {
        const cardNo = start + luhnCheckDigit(start);
        const mistyped =
          cardNo.slice(0, at) + ((Number(cardNo[at]) + shift) % 10) + cardNo.slice(at + 1);
        expect([parseCardNo(formatCardNo(cardNo)), parseCardNo(mistyped)]).toEqual([cardNo, null]);
      },
    ),
  );
});
