import type { Queryable } from '@krapao/db';
import { eq, getTableColumns, inArray, type SQL } from 'drizzle-orm';
import type { StockedProduct } from '../../contract/staff-catalogue';
import { products, variants } from '../schema';

export type FullProduct = Omit<StockedProduct, 'variants' | 'version'> & {
  onSale: boolean;
  priceSatang: number;
  variants: (typeof variants.$inferSelect)[];
};

const {
  id,
  code,
  categoryId,
  name,
  description,
  warning,
  pictureIds,
  listed,
  onSale,
  priceSatang,
} = getTableColumns(products);
const PRODUCT = {
  id,
  code,
  categoryId,
  name,
  description,
  warning,
  pictureIds,
  listed,
  onSale,
  priceSatang,
};

/** With their variants, oldest first. */
export async function readProducts(db: Queryable, where?: SQL): Promise<FullProduct[]> {
  const rows = await db
    .select({ product: PRODUCT, variant: variants })
    .from(products)
    .innerJoin(variants, eq(variants.productId, products.id))
    .where(where)
    .orderBy(products.id, variants.id);
  const found: FullProduct[] = [];
  for (const { product, variant } of rows) {
    const last = found.at(-1);
    if (last?.id === product.id) last.variants.push(variant);
    else found.push({ ...product, variants: [variant] });
  }
  return found;
}

/** In the order of the ids. */
export async function readProductsById(db: Queryable, ids: number[]): Promise<FullProduct[]> {
  const found = ids.length > 0 ? await readProducts(db, inArray(products.id, ids)) : [];
  return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
