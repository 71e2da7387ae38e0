import { onlyRow, type Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { attachFile, type Library, within } from '@krapao/media/server';
import { issuerSettings } from '@krapao/payments/server';
import { changeSetting } from '@krapao/settings';
import { PRODUCT_PICTURE, type ProductDraft, saveProduct } from '../../contract/staff-catalogue';
import { writeProducts } from '../catalogue/write-products';
import { categories } from '../schema';
import catalogue from './catalogue.json';
import { type Drawing, drawProduct } from './drawings';

const SELLER = [
  [issuerSettings.sellerName, 'บริษัท กระเป๋า ตัวอย่าง จำกัด'],
  [issuerSettings.sellerAddress, '99 ถนนสีลม แขวงสีลม เขตบางรัก กรุงเทพมหานคร 10500'],
  [issuerSettings.sellerTaxId, '0105599000019'],
] as const;

async function savePicture(
  tx: Tx,
  library: Library,
  key: string,
  drawing: Drawing,
): Promise<string> {
  const source = [await drawProduct(drawing)];
  const { id } = await library.save(within(tx), {
    purpose: PRODUCT_PICTURE,
    memberId: null,
    key,
    source,
  });
  await attachFile(tx, PRODUCT_PICTURE, null, id);
  return id;
}

export const catalogueDemo = (library: Library): DemoStep => ({
  id: 'catalogue',
  daysAgo: 100,
  time: '09:00',
  async run(tx) {
    for (const [setting, value] of SELLER) await changeSetting(tx, setting, { value, by: 'demo' });
    const drafts: ProductDraft[] = [];
    for (const [index, { name, products }] of catalogue.entries()) {
      const category = { name, position: (index + 1) * 10 };
      const { id: categoryId } = onlyRow(await tx.insert(categories).values(category).returning());
      for (const { drawings, ...product } of products) {
        const pictureIds: string[] = [];
        for (const [at, drawing] of (drawings as unknown as Drawing[]).entries())
          pictureIds.push(await savePicture(tx, library, `${product.code}-${at}`, drawing));
        const variants = product.variants.map((one) => ({
          name: { th: '', en: '' },
          ...one,
          listed: true,
        }));
        drafts.push(
          saveProduct.input.parse({
            warning: null,
            ...product,
            categoryId,
            pictureIds,
            variants,
            listed: true,
          }),
        );
      }
    }
    await writeProducts(tx, drafts);
  },
});
