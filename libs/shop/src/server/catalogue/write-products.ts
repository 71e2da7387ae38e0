import { lockName, type Tx } from '@krapao/db';
import { mapInSlices } from '@krapao/load';
import { getTableColumns, type Query, sql, type SQL } from 'drizzle-orm';
import type { ProductDraft } from '../../contract/staff-catalogue';
import { products, variants } from '../schema';
import { searchFields } from './search-text';

// Building a longer statement would hold up other requests.
const ROWS_A_STATEMENT = 200;

export function chunksOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS_A_STATEMENT) }, (_, index) =>
    items.slice(index * ROWS_A_STATEMENT, (index + 1) * ROWS_A_STATEMENT),
  );
}

/** Staff change the catalogue one at a time, so that a code or SKU found free stays free. */
export async function lockCatalogue(tx: Tx): Promise<void> {
  await lockName(tx, 'shop.catalogue');
}

const snake = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** For an upsert: takes every column from the new row, but for these. */
function allBut(table: typeof products | typeof variants, ...kept: string[]): Record<string, SQL> {
  const keys = Object.keys(getTableColumns(table)).filter((key) => !kept.includes(key));
  return Object.fromEntries(keys.map((key) => [key, sql.raw(`excluded.${snake(key)}`)]));
}

function rowOf(draft: ProductDraft): typeof products.$inferInsert {
  const { code, categoryId, name, description, warning, pictureIds, listed } = draft;
  const offered = draft.variants.filter((variant) => variant.listed);
  const prices = (offered.length > 0 ? offered : draft.variants).map((one) => one.priceSatang);
  const options = draft.variants.flatMap((one) => [one.name.th, one.name.en, one.sku]);
  return {
    code,
    categoryId,
    name,
    description,
    warning,
    pictureIds,
    listed,
    ...searchFields([name.th, name.en, code, ...options]),
    onSale: listed && offered.length > 0,
    priceSatang: Math.min(...prices),
  };
}

/** One that would stay as it is is not written, which spares its indexes. */
function productUpsert(tx: Tx, drafts: readonly ProductDraft[]): Query {
  const set = allBut(products, 'id', 'code', 'sold');
  const now = Object.keys(set).map((key) => sql.raw(`products.${snake(key)}`));
  const setWhere = sql`${now} is distinct from ${Object.values(set)}`;
  return tx
    .insert(products)
    .values(drafts.map(rowOf))
    .onConflictDoUpdate({ target: products.code, set, setWhere })
    .toSQL();
}

function variantUpserts(tx: Tx, drafts: readonly ProductDraft[]): Query[] {
  const rows = drafts.flatMap((draft) =>
    draft.variants.map(
      ({ sku, name, priceSatang, stock, listed, formerSatang = null, lowStock = null }) => ({
        formerSatang,
        lowStock,
        sku,
        name,
        priceSatang,
        stock,
        listed,
        productId: sql`(select id from shop.products where code = ${draft.code})`,
      }),
    ),
  );
  const set = allBut(variants, 'id', 'sku', 'productId', 'sold');
  return chunksOf(rows).map((chunk) =>
    tx.insert(variants).values(chunk).onConflictDoUpdate({ target: variants.sku, set }).toSQL(),
  );
}

/**
 * Gives the step that adds or replaces products by code, and their variants by SKU. Each draft holds
 * all its variants. The caller has locked the catalogue, and locks the products that exist before
 * that step, by when the slow part is over.
 */
export async function prepareWrite(
  tx: Tx,
  drafts: readonly ProductDraft[],
): Promise<() => Promise<void>> {
  const statements = await mapInSlices(chunksOf(drafts), (chunk) => [
    productUpsert(tx, chunk),
    ...variantUpserts(tx, chunk),
  ]);
  return async () => {
    for (const { sql: text, params } of statements.flat()) await tx.query(text, params);
  };
}

export async function writeProducts(tx: Tx, drafts: readonly ProductDraft[]): Promise<void> {
  const write = await prepareWrite(tx, drafts);
  await write();
}
