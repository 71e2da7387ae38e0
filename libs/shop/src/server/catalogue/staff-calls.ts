import { handle, type Download, type Handler } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { eq } from 'drizzle-orm';
import { shopStaffErrors } from '../../contract';
import * as contract from '../../contract/staff-catalogue';
import { categories, products } from '../schema';
import { findProducts } from './find-products';
import { readProductsById } from './read-products';
import { saveProductForm } from './save-product';
import { categoryVersions, productVersions } from './versions';
import { lockCatalogue } from './write-products';

export function catalogueStaffCalls(exported: Download<object>): Handler[] {
  return [
    handle(contract.listStock, async ({ db, input }) => {
      const { items, nextCursor } = await findProducts(db, { ...input, sort: 'newest', all: true });
      return { items: (await readProductsById(db, items)).map(productVersions.addTo), nextCursor };
    }),
    handle(contract.getStockedProduct, async ({ db, input }) => {
      const [product] = await readProductsById(db, [input.id]);
      if (!product) throw commonErrors.refusal('not_found');
      return productVersions.addTo(product);
    }),
    handle(contract.saveProduct, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const id = await saveProductForm(tx, input);
        const details = {
          name: input.name,
          variants: input.variants.map(({ sku, priceSatang, stock }) => ({
            sku,
            priceSatang,
            stock,
          })),
        };
        await recordAudit(tx, caller, {
          action: 'shop.product',
          subject: `product:${id}`,
          details,
        });
        return { id };
      }),
    ),
    handle(contract.getExportLink, async ({ db }) => exported.link(db.now(), {})),
    handle(contract.saveCategory, ({ db, caller, input: { id, version, ...category } }) =>
      db.transaction(async (tx) => {
        await lockCatalogue(tx);
        const [before] = id ? await tx.select().from(categories).where(eq(categories.id, id)) : [];
        categoryVersions.require(before, version);
        const [saved] = id
          ? await tx.update(categories).set(category).where(eq(categories.id, id)).returning()
          : await tx.insert(categories).values(category).returning();
        if (!saved) throw commonErrors.refusal('not_found');
        await recordAudit(tx, caller, { action: 'shop.category', subject: `category:${saved.id}` });
        return saved;
      }),
    ),
    handle(contract.deleteCategory, ({ db, caller, input: { id } }) =>
      db.transaction(async (tx) => {
        await lockCatalogue(tx);
        if ((await tx.$count(products, eq(products.categoryId, id))) > 0)
          throw shopStaffErrors.refusal('category_in_use');
        await tx.delete(categories).where(eq(categories.id, id));
        await recordAudit(tx, caller, {
          action: 'shop.delete-category',
          subject: `category:${id}`,
        });
        return {};
      }),
    ),
  ];
}
