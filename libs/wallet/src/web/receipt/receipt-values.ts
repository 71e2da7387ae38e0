import { formatHundredths, parseAmount, parseWhole } from '@krapao/thai';
import { type Itemised, RECEIPT_LIMITS, totalOf } from '../../contract/receipt';
import type { ScannedReceipt } from '../../contract/receipt-calls';
import { NOTE_MAX_LENGTH } from '../../contract/transfer';

/** The form as it is typed. */
export interface ReceiptValues {
  note: string;
  lines: { name: string; amount: string; portions: string }[];
  discount: string;
  service: string;
  vat: string;
  vatIncluded: boolean;
  rounded: boolean;
  total: string;
}

export const EMPTY_LINE = { name: '', amount: '', portions: '1' };

const typed = (satang = 0): string => (satang > 0 ? formatHundredths(satang) : '');

export const valuesOf = (scan?: ScannedReceipt): ReceiptValues => ({
  note: scan?.place.slice(0, NOTE_MAX_LENGTH) ?? '',
  lines: scan?.lines.map(({ name, amountSatang, quantity }) => ({
    name,
    amount: typed(amountSatang),
    portions: String(Math.min(quantity, RECEIPT_LIMITS.portions)),
  })) ?? [EMPTY_LINE],
  discount: typed(scan?.discountSatang),
  service: typed(scan?.serviceSatang),
  vat: typed(scan?.vatSatang),
  vatIncluded: scan?.vatIncluded ?? false,
  rounded: false,
  total: typed(scan?.totalSatang),
});

/** Left empty, or a zero, it is none. What cannot be read becomes NaN, which the call's schema refuses. */
const orNone = (text: string): number =>
  /^[\s฿0๐.]*$/.test(text) ? 0 : (parseAmount(text) ?? NaN);

function unrounded({ lines, discount, service, vat, vatIncluded }: ReceiptValues): Itemised {
  return {
    lines: lines.map(({ name, amount, portions }) => ({
      name,
      amountSatang: orNone(amount),
      portions: parseWhole(portions) ?? NaN,
    })),
    // A receipt prints it with a minus.
    discountSatang: orNone(discount.replace(/^\s*[-−]/, '')),
    serviceSatang: orNone(service),
    vatSatang: orNone(vat),
    vatIncluded,
    roundingSatang: 0,
  };
}

/** The gap to the total, if it is small enough to be the till's rounding. */
export function possibleRounding(values: ReceiptValues): number {
  const gap = (parseAmount(values.total) ?? NaN) - totalOf(unrounded(values));
  return Math.abs(gap) <= RECEIPT_LIMITS.roundingSatang ? gap : 0;
}

export const receiptOf = (values: ReceiptValues): Itemised => ({
  ...unrounded(values),
  roundingSatang: values.rounded ? possibleRounding(values) : 0,
});
