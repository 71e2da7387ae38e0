export const CSV_TYPE = 'text/csv; charset=utf-8';

// Without it, Excel reads Thai in the wrong encoding.
const BOM = '\uFEFF';

/** A spreadsheet would round these, or drop the leading zero. */
const LONG_NUMBER = /^(0\d+|\d{12,})$/;
const AMOUNT = /^-?\d[\d,]*(\.\d+)?$/;
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function asText(value: string): string {
  if (LONG_NUMBER.test(value)) return `="${value}"`;
  return FORMULA.test(value) && !AMOUNT.test(value) ? `'${value}` : value;
}

export function toCsv(rows: readonly (readonly string[])[]): string {
  const quoted = (value: string): string => `"${asText(value).replaceAll('"', '""')}"`;
  return BOM + rows.map((row) => `${row.map(quoted).join(',')}\r\n`).join('');
}
