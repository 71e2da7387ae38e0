import { CSV_TYPE, toCsv } from '@krapao/csv';

export function downloadCsv(fileName: string, rows: readonly (readonly string[])[]): void {
  const href = URL.createObjectURL(new Blob([toCsv(rows)], { type: CSV_TYPE }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
