import type { Queryable } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { readSetting } from '@krapao/settings';
import {
  getProduct,
  getStorefront,
  listProducts,
  shopErrors,
  type PointsTerms,
} from '../../contract';
import { categories } from '../schema';
import { isShopOpen, settings } from '../settings';
import { findProducts } from './find-products';
import { readProductsById } from './read-products';
import { categoryVersions } from './versions';

/** A port: what a point is worth, and the buyer's cashback. */
export type ReadPointsTerms = (db: Queryable) => Promise<PointsTerms>;

export function catalogueCalls(readPointsTerms?: ReadPointsTerms): Handler[] {
  return [
    handle(getStorefront, async ({ db }) => ({
      isOpen: await isShopOpen(db),
      categories: (
        await db.select().from(categories).orderBy(categories.position, categories.id)
      ).map(categoryVersions.addTo),
      standardSatang: await readSetting(db, settings.standardFee),
      expressSatang: await readSetting(db, settings.expressFee),
      freeFromSatang: await readSetting(db, settings.freeFrom),
      returnDays: await readSetting(db, settings.returnDays),
      points: (await readPointsTerms?.(db)) ?? null,
    })),
    handle(listProducts, async ({ db, input }) => {
      const { items, nextCursor } = await findProducts(db, input);
      const cards = (await readProductsById(db, items)).map((product) => ({
        ...product,
        pictureId: product.pictureIds[0] ?? null,
        formerSatang:
          product.variants.find(
            ({ listed, priceSatang }) => listed && priceSatang === product.priceSatang,
          )?.formerSatang ?? null,
        inStock: product.variants.some(({ listed, stock }) => listed && stock > 0),
      }));
      return { items: cards, nextCursor };
    }),
    handle(getProduct, async ({ db, input }) => {
      const [product] = await readProductsById(db, [input.id]);
      if (!product?.onSale) throw shopErrors.refusal('product_not_found');
      return { ...product, variants: product.variants.filter(({ listed }) => listed) };
    }),
  ];
}
