import { CSV_TYPE, toCsv } from '@krapao/csv';
import type { DownloadFile } from '@krapao/http';
import { formatHundredths } from '@krapao/thai';

const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A number is an amount in hundredths. */
export type Cells = readonly (string | number)[];

/** Rows as CSV or as a workbook, in which an amount is a number and all else is text. */
export async function tableFile(
  name: string,
  format: 'csv' | 'xlsx',
  rows: readonly Cells[],
): Promise<DownloadFile> {
  if (format === 'csv') {
    const plain = (value: Cells[number]): string =>
      typeof value === 'string' ? value : formatHundredths(value).replaceAll(',', '');
    return { name: `${name}.csv`, type: CSV_TYPE, body: toCsv(rows.map((row) => row.map(plain))) };
  }
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const cells = rows.map((row) =>
    row.map((value) =>
      typeof value === 'string'
        ? { type: String, value }
        : { type: Number, value: value / 100, format: '#,##0.00' },
    ),
  );
  const columns = (rows.at(-1) ?? []).map(() => ({ width: 22 }));
  return {
    name: `${name}.xlsx`,
    type: WORKBOOK_TYPE,
    body: await writeWorkbook(cells, { columns }).toBuffer(),
  };
}
