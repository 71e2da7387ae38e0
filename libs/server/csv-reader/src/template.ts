import type { Language } from '@krapao/protocol';
import { nameOf, type Columns } from './columns';

const READY_ROWS = 200;

/** An empty workbook with an import's headers. Those that must be filled in have a star. */
export function templateOf(columns: Columns): (language: Language) => Promise<Buffer> {
  const fields = Object.values(columns).filter(({ exportOnly }) => !exportOnly);
  return async (language) => {
    const { default: writeWorkbook } = await import('write-excel-file/node');
    const header = fields.map((field) => ({
      value: nameOf(field)[language] + (field.optional ? '' : ' *'),
      fontWeight: 'bold' as const,
    }));
    // As text, so that a spreadsheet neither drops a leading zero nor swaps a day and a month.
    const blank = fields.map(() => ({ type: String, format: '@' }));
    const rows = [header, ...Array.from({ length: READY_ROWS }, () => blank)];
    const options = { columns: fields.map(() => ({ width: 24 })), stickyRowsCount: 1 };
    return writeWorkbook(rows, options).toBuffer();
  };
}
