import { onlyRow, type Tx } from '@krapao/db';
import { attachFile, discardFiles } from '@krapao/media/server';
import { commonErrors, type ParsedInput } from '@krapao/protocol';
import { eq, inArray } from 'drizzle-orm';
import { shopStaffErrors } from '../../contract';
import { PRODUCT_PICTURE, type saveProduct } from '../../contract/staff-catalogue';
import { categories, products, variants } from '../schema';
import { type FullProduct, readProductsById } from './read-products';
import { lockProducts } from './stock';
import { productVersions } from './versions';
import { lockCatalogue, writeProducts } from './write-products';

type ProductForm = ParsedInput<typeof saveProduct>;

async function requireFreeCodes(tx: Tx, form: ProductForm): Promise<void> {
  if (!form.id && (await tx.$count(products, eq(products.code, form.code))) > 0)
    throw shopStaffErrors.refusal('code_taken', { code: form.code });
  const skus = form.variants.map(({ sku }) => sku);
  const used = await tx.select().from(variants).where(inArray(variants.sku, skus));
  const sku =
    used.find(({ productId }) => productId !== form.id)?.sku ??
    skus.find((one, index) => skus.indexOf(one) !== index);
  if (sku) throw shopStaffErrors.refusal('sku_taken', { sku });
}

/** A variant is never deleted, since orders name it. One that the form lacks stays as it is. */
function mergedVariants(
  form: ProductForm,
  before: FullProduct['variants'],
): ProductForm['variants'] {
  const edited = form.variants.map((variant) => {
    const stored = before.find(({ sku }) => sku === variant.sku);
    const now = stored?.stock;
    const soldSince = now === undefined ? 0 : (variant.stockShown ?? now) - now;
    return { ...stored, ...variant, stock: Math.max(0, variant.stock - soldSince) };
  });
  return [...edited, ...before.filter(({ sku }) => !edited.some((one) => one.sku === sku))];
}

export async function saveProductForm(tx: Tx, form: ProductForm): Promise<number> {
  await lockCatalogue(tx);
  const ids = form.id ? [form.id] : [];
  await lockProducts(tx, ids);
  const [before] = await readProductsById(tx, ids);
  const lacksCategory =
    form.categoryId && (await tx.$count(categories, eq(categories.id, form.categoryId))) === 0;
  if ((form.id && !before) || lacksCategory) throw commonErrors.refusal('not_found');
  productVersions.require(before, form.version);
  await requireFreeCodes(tx, form);

  const had = before?.pictureIds ?? [];
  for (const id of form.pictureIds.filter((one) => !had.includes(one)))
    await attachFile(tx, PRODUCT_PICTURE, null, id);
  await discardFiles(
    tx,
    had.filter((id) => !form.pictureIds.includes(id)),
  );

  const code = before?.code ?? form.code;
  const draft = { ...form, code, variants: mergedVariants(form, before?.variants ?? []) };
  await writeProducts(tx, [draft]);
  return onlyRow(await tx.select({ id: products.id }).from(products).where(eq(products.code, code)))
    .id;
}
