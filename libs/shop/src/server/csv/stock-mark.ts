import type { Cell } from '@krapao/csv-reader';
import { t } from '../texts';

/** How a variant stood when it was exported. */
export interface StockMark {
  stock: number;
  sold: number;
}

/** With letters, so that a spreadsheet takes it for neither a date nor a sum. */
export const writeMark = ({ stock, sold }: StockMark): string => `stock ${stock} sold ${sold}`;

export const markCell: Cell<StockMark> = {
  parse(text) {
    const [, stock, sold] = /^stock (\d{1,9}) sold (-?\d{1,9})$/i.exec(text) ?? [];
    return sold ? { stock: Number(stock), sold: Number(sold) } : null;
  },
  expected: t('import.mark'),
};

/**
 * A cell that nobody edited changes nothing, and one that was edited loses what has been sold since
 * the export. So a file gives the same stock however late, and however often, it is imported.
 */
export function stockAfter(
  { stock, mark }: { stock?: number; mark?: StockMark },
  now: StockMark | undefined,
): number {
  if (!now) return stock ?? 0;
  if (stock === undefined || stock === mark?.stock) return now.stock;
  return Math.max(0, stock - (mark ? now.sold - mark.sold : 0));
}
