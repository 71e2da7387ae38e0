import { handle, type Handler } from '@krapao/http';
import { attachFile } from '@krapao/media/server';
import { commonErrors } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { eq, inArray } from 'drizzle-orm';
import { shopStaffErrors } from '../../contract/errors';
import {
  addPicture,
  cleanCode,
  matchPictures,
  PRODUCT_LIMITS,
  PRODUCT_PICTURE,
} from '../../contract/staff-catalogue';
import { products, variants } from '../schema';
import { lockCatalogue } from './write-products';

/** The whole name first, since a SKU may itself end in a number. */
function codesIn(fileName: string): string[] {
  const stem = cleanCode(fileName.replace(/\.[a-z]{3,4}$/i, ''));
  return [stem, stem.replace(/(?:[-_ ]\d{1,2}| ?\(\d{1,2}\))$/, '')];
}

export const pictureCalls: Handler[] = [
  handle(matchPictures, async ({ db, input: { names } }) => {
    const codes = names.flatMap(codesIn);
    const { id, name } = products;
    const known = [
      ...(await db
        .select({ id, name, code: variants.sku })
        .from(variants)
        .innerJoin(products, eq(id, variants.productId))
        .where(inArray(variants.sku, codes))),
      ...(await db
        .select({ id, name, code: products.code })
        .from(products)
        .where(inArray(products.code, codes))),
    ];
    return names.map(
      (fileName) =>
        codesIn(fileName).flatMap((code) => known.filter((one) => one.code === code))[0] ?? null,
    );
  }),

  handle(addPicture, ({ db, caller, input: { id, fileId } }) =>
    db.transaction(async (tx) => {
      await lockCatalogue(tx);
      const [product] = await tx.select().from(products).where(eq(products.id, id));
      if (!product) throw commonErrors.refusal('not_found');
      const { pictureIds, name } = product;
      if (pictureIds.includes(fileId)) return {};
      if (pictureIds.length >= PRODUCT_LIMITS.pictures)
        throw shopStaffErrors.refusal('too_many_pictures', { most: PRODUCT_LIMITS.pictures });
      await attachFile(tx, PRODUCT_PICTURE, null, fileId);
      await tx
        .update(products)
        .set({ pictureIds: [...pictureIds, fileId] })
        .where(eq(products.id, id));
      await recordAudit(tx, caller, {
        action: 'shop.product',
        subject: `product:${id}`,
        details: { name },
      });
      return {};
    }),
  ),
];
