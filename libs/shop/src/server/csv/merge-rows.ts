import type { ImportProblem } from '@krapao/csv';
import type { Localized } from '@krapao/protocol';
import { PRODUCT_LIMITS, type ProductDraft } from '../../contract/staff-catalogue';
import type { FullProduct } from '../catalogue/read-products';
import { t } from '../texts';
import { COLUMNS, type ProductRow } from './columns';
import { stockAfter } from './stock-mark';

const OF_THE_PRODUCT = [
  'nameTh',
  'nameEn',
  'category',
  'descriptionTh',
  'descriptionEn',
  'warningTh',
  'warningEn',
] as const;
type Shared = Partial<Record<(typeof OF_THE_PRODUCT)[number], string>>;

/** An empty cell keeps what is there. English that nobody wrote is the Thai. */
function both(
  th: string | undefined,
  en: string | undefined,
  before?: Localized | null,
): Localized {
  const thai = th ?? before?.th ?? en ?? '';
  return { th: thai, en: en ?? (before && before.en !== before.th ? before.en : thai) };
}

/** What the rows of one product say of it. They must not disagree. */
export function sharedCells(rows: readonly ProductRow[], problems: ImportProblem[]): Shared {
  const shared: Shared = {};
  for (const key of OF_THE_PRODUCT) {
    const [first, ...others] = rows.filter((row) => row[key] !== undefined);
    shared[key] = first?.[key];
    if (!first) continue;
    for (const { row } of others.filter((other) => other[key] !== first[key])) {
      const cause = t('import.differs', { row: first.row });
      problems.push({ row, column: COLUMNS[key].headers[0], cause });
    }
  }
  return shared;
}

/** A product as it will be once its rows are applied. */
export function mergeRows(
  head: Shared & Pick<ProductDraft, 'code'> & { categoryId?: number },
  rows: readonly ProductRow[],
  before: FullProduct | undefined,
): ProductDraft {
  const listed = (before?.listed ?? true) || rows.some((row) => row.listed);
  // Putting one variant of a hidden product on sale must not bring back the others.
  const wasHidden = listed && before?.listed === false;
  const variants = new Map<string, ProductDraft['variants'][number]>(
    before?.variants.map((one) => [one.sku, wasHidden ? { ...one, listed: false } : one]),
  );
  for (const row of rows) {
    const old = variants.get(row.sku);
    variants.set(row.sku, {
      ...old,
      sku: row.sku,
      name: both(row.optionTh, row.optionEn, old?.name),
      priceSatang: row.price,
      formerSatang: (row.former ?? old?.formerSatang) || null,
      lowStock: row.lowStock ?? old?.lowStock ?? null,
      stock: stockAfter(
        row,
        before?.variants.find(({ sku }) => sku === row.sku),
      ),
      listed: (listed ? row.listed : undefined) ?? old?.listed ?? true,
    });
  }
  const warning = both(head.warningTh, head.warningEn, before?.warning);
  return {
    ...before,
    code: head.code,
    categoryId: head.categoryId ?? before?.categoryId ?? null,
    name: both(head.nameTh, head.nameEn, before?.name),
    description: both(head.descriptionTh, head.descriptionEn, before?.description),
    warning: warning.th || warning.en ? warning : null,
    pictureIds: before?.pictureIds ?? [],
    listed,
    variants: [...variants.values()],
  };
}

export const TOO_MANY_VARIANTS: Localized = t('import.tooManyVariants', {
  variants: PRODUCT_LIMITS.variants,
});
