import type { Tx } from '@krapao/db';
import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { ProductDraft } from '../../contract/staff-catalogue';
import { products, variants } from '../schema';
import { searchFields } from './search-text';

const ROWS_A_STATEMENT = 500;

export function chunksOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS_A_STATEMENT) }, (_, index) =>
    items.slice(index * ROWS_A_STATEMENT, (index + 1) * ROWS_A_STATEMENT),
  );
}

/** Staff change the catalogue one at a time, so that a code or SKU found free stays free. */
export async function lockCatalogue(tx: Tx): Promise<void> {
  await tx.query("select pg_advisory_xact_lock(hashtext('shop.catalogue'))");
}

/** For an upsert: takes every column from the new row, but for these. */
function allBut(table: typeof products | typeof variants, ...kept: string[]): Record<string, SQL> {
  const snake = (key: string): string =>
    key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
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

/**
 * Adds or replaces products by code, and their variants by SKU. Each draft holds all its variants,
 * and the caller has locked the catalogue and the products that exist. Gives the ids by code.
 */
export async function writeProducts(
  tx: Tx,
  drafts: readonly ProductDraft[],
): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  for (const chunk of chunksOf(drafts)) {
    const written = await tx
      .insert(products)
      .values(chunk.map(rowOf))
      .onConflictDoUpdate({ target: products.code, set: allBut(products, 'id', 'code', 'sold') })
      .returning({ id: products.id, code: products.code });
    for (const { id, code } of written) ids.set(code, id);
  }
  const rows = drafts.flatMap((draft) =>
    draft.variants.map(({ sku, name, priceSatang, stock, listed }) => ({
      sku,
      name,
      priceSatang,
      stock,
      listed,
      productId: ids.get(draft.code) as number,
    })),
  );
  for (const chunk of chunksOf(rows)) {
    await tx
      .insert(variants)
      .values(chunk)
      .onConflictDoUpdate({
        target: variants.sku,
        set: allBut(variants, 'id', 'sku', 'productId', 'sold'),
      });
  }
  return ids;
}
