import { defineVersions } from '@krapao/staff/server';
import type { categories } from '../schema';
import type { FullProduct } from './read-products';

/** Without the stock, which sales change. A form gives `stockShown` for that. */
export const productVersions = defineVersions((product: FullProduct) => ({
  ...product,
  variants: product.variants.map(({ sku, name, priceSatang, listed, formerSatang, lowStock }) => [
    sku,
    name,
    priceSatang,
    listed,
    formerSatang,
    lowStock,
  ]),
}));

export const categoryVersions = defineVersions(
  ({ name, position }: typeof categories.$inferSelect) => [name, position],
);
