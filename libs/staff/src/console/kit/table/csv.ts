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

export function downloadCsv(fileName: string, rows: readonly (readonly string[])[]): void {
  const href = URL.createObjectURL(new Blob([toCsv(rows)], { type: 'text/csv;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
