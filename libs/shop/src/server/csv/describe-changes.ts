import type { ImportRemark } from '@krapao/csv';
import { formatBaht } from '@krapao/thai';
import type { ProductDraft } from '../../contract/staff-catalogue';
import { t } from '../texts';
import type { ProductRow } from './columns';

/** What the rows of one product would change of its prices, its stock and what is on sale. */
export function describeChanges(
  rows: readonly ProductRow[],
  before: ProductDraft | undefined,
  after: ProductDraft,
): ImportRemark[] {
  return rows.flatMap(({ row, sku }) => {
    const [from, to] = [before, after].map((one) => one?.variants.find((it) => it.sku === sku));
    if (!from || !to) return [];
    const prices = { from: formatBaht(from.priceSatang), to: formatBaht(to.priceSatang) };
    const wasOnSale = before?.listed && from.listed;
    const isOnSale = after.listed && to.listed;
    const listing = t(isOnSale ? 'import.putOnSale' : 'import.takenOffSale', { sku });
    const stocks = { from: from.stock, to: to.stock };
    return [
      ...(prices.from === prices.to ? [] : [t('import.priceChange', { sku, ...prices })]),
      ...(stocks.from === stocks.to ? [] : [t('import.stockChange', { sku, ...stocks })]),
      ...(wasOnSale === isOnSale ? [] : [listing]),
    ].map((text) => ({ row, kind: 'change' as const, text }));
  });
}
