import type { Cell } from '@krapao/csv-reader';
import { t } from '../texts';

/** How a variant stood when it was exported. */
export interface StockMark {
  sku: string;
  stock: number;
  sold: number;
}

/** With letters, so that a spreadsheet takes it for neither a date nor a sum. */
export const writeMark = ({ sku, stock, sold }: StockMark): string =>
  `stock ${stock} sold ${sold} of ${sku}`;

export const markCell: Cell<StockMark> = {
  parse(text) {
    const [, stock, sold, sku] = /^stock (\d{1,9}) sold (-?\d{1,9}) of (.+)$/i.exec(text) ?? [];
    return sku ? { sku, stock: Number(stock), sold: Number(sold) } : null;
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
  // A row that was copied to make this variant brought another's mark, and its sales are all new.
  const then = mark && mark.sku !== now.sku ? { stock: undefined, sold: 0 } : mark;
  if (stock === undefined || stock === then?.stock) return now.stock;
  return Math.max(0, stock - (then ? now.sold - then.sold : 0));
}
