import fc from 'fast-check';
import { withCrcTag } from 'promptparse';
import { anyId, billPayment } from 'promptparse/generate';
import { expect, test } from 'vitest';
import { billBarcode, isPersonalPromptPay, parseBillCode, type PrintedBill } from './bill-code';

const BARCODE = '|099400016550100\r123456789012\r670429\r364922';
const QR =
  '00020101021230650016A00000067701011201150994000165501000212123456789012030667042953037645802TH54073649.2263044534';

const bills: fc.Arbitrary<PrintedBill> = fc.record({
  billerId: fc.stringMatching(/^\d{15}$/),
  references: fc.tuple(
    fc.stringMatching(/^[0-9A-Z]{1,20}$/),
    fc.stringMatching(/^[0-9A-Z]{0,20}$/),
    fc.constant(''),
  ),
  amountSatang: fc.option(fc.integer({ min: 1, max: 999_999_999 })),
});

/** By another library, so that the parser is not checked against itself. */
function qrOf({ billerId, references: [ref1, ref2], amountSatang }: PrintedBill): string {
  const amount = amountSatang === null ? undefined : amountSatang / 100;
  return billPayment({ billerId, ref1, ref2: ref2 || undefined, amount });
}

test('one bill reads the same from its barcode and its QR', () => {
  const bill = {
    billerId: '099400016550100',
    references: ['123456789012', '670429', ''],
    amountSatang: 364_922,
  };
  expect([parseBillCode(BARCODE), parseBillCode(QR)]).toEqual([bill, bill]);
  const third = billPayment({ billerId: bill.billerId, ref1: '1', ref3: 'abc' });
  expect(parseBillCode(third)?.references).toEqual(['1', '', 'ABC']);
});

test('any barcode reads back to the satang, whatever a scanner made of its separators', () => {
  const separators = fc.constantFrom('\r', '\n', '\r\n', ' ');
  const endings = fc.constantFrom('', '\r', '\n', ' ');
  fc.assert(
    fc.property(bills, separators, endings, (bill, separator, ending) => {
      expect(parseBillCode(billBarcode(bill).replaceAll('\r', separator) + ending)).toEqual(bill);
    }),
    { numRuns: 1000 },
  );
});

test('any QR reads back to the satang, and not at all with one digit changed', () => {
  fc.assert(
    fc.property(bills, fc.nat(), fc.integer({ min: 0, max: 9 }), (bill, place, digit) => {
      const qr = qrOf(bill);
      expect(parseBillCode(qr)).toEqual(bill);
      const at = place % qr.length;
      const misread = qr.slice(0, at) + digit + qr.slice(at + 1);
      if (misread !== qr) expect(parseBillCode(misread)).toBeNull();
    }),
    { numRuns: 1000 },
  );
});

test('damaged text never throws, and what is read from it is a sound bill', () => {
  const damaged = fc
    .tuple(
      fc.constantFrom(BARCODE, QR.slice(0, -8)),
      fc.nat(110),
      fc.nat(4),
      fc.string({ unit: 'binary', maxLength: 4 }),
    )
    .map(([text, at, cut, noise]) => text.slice(0, at) + noise + text.slice(at + cut))
    // With a right checksum, so that the damage reaches the fields.
    .map((text) => (text.startsWith('|') ? text : withCrcTag(text, '63')));
  fc.assert(
    fc.property(damaged, (text) => {
      const bill = parseBillCode(text);
      if (bill)
        expect(parseBillCode(billBarcode(bill))).toEqual({
          ...bill,
          references: [...bill.references.slice(0, 2), ''],
        });
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ['a short biller id', '|09940001655010\r1\r\r100'],
  ['no first reference', '|099400016550100\r\r670429\r100'],
  ['an amount in baht', '|099400016550100\r1\r2\r19.99'],
  ['no separators', BARCODE.replaceAll('\r', '')],
  ['another currency', withCrcTag(QR.slice(0, -8).replace('5303764', '5303840'), '63')],
  ['a negative length', withCrcTag('00020130-4', '63')],
  ['a link', 'https://example.com/'],
])('%s is no bill', (_what, text) => expect(parseBillCode(text)).toBeNull());

test('a personal PromptPay QR is told from a bill', () => {
  const personal = anyId({ type: 'MSISDN', target: '0812345678', amount: 20 });
  expect([personal, QR, BARCODE].map(isPersonalPromptPay)).toEqual([true, false, false]);
  expect(parseBillCode(personal)).toBeNull();
});
