import type { CsvImport } from '@krapao/csv';
import { fileId, type Purpose } from '@krapao/media/contract';
import {
  version,
  editedVersion,
  cursor,
  defineCall,
  downloadLink,
  localized,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import * as z from 'zod/mini';
import { getStorefront } from './catalogue';
import { byId, id } from './fields';

export const forShopManagers = { access: 'staff', roles: ['shop'], errors: [] } as const;

export const PRODUCT_PICTURE: Purpose = {
  name: 'product',
  uploadedBy: ['shop'],
  privacy: 'public',
  longestSide: 1280,
};

export const PRODUCT_LIMITS = {
  code: 40,
  name: 200,
  option: 60,
  description: 2000,
  warning: 500,
  pictures: 8,
  variants: 50,
  priceSatang: 100_000_000,
  stock: 1_000_000,
} as const;

/** Codes and SKUs are told apart by neither case nor the kind of numerals. */
export const cleanCode = (typed: string): string => cleanTyped(typed).toUpperCase();

const code = z
  .string()
  .check(z.overwrite(cleanCode), z.minLength(1), z.maxLength(PRODUCT_LIMITS.code));
const filled = text(PRODUCT_LIMITS.name).check(z.minLength(1));
const name = z.object({ th: filled, en: filled });

const variant = z.object({
  sku: code,
  name: localized(PRODUCT_LIMITS.option),
  priceSatang: z.int().check(z.positive(), z.maximum(PRODUCT_LIMITS.priceSatang)),
  /** What can still be sold, so without what orders have reserved. */
  stock: z.int().check(z.nonnegative()),
  listed: z.boolean(),
  /** Shown struck through, while it is above the price. This and the next stay as they are where left out. */
  formerSatang: z.optional(
    z.nullable(z.int().check(z.positive(), z.maximum(PRODUCT_LIMITS.priceSatang))),
  ),
  /** Staff are alerted when a sale leaves this many or fewer. */
  lowStock: z.optional(z.nullable(z.int().check(z.nonnegative(), z.maximum(PRODUCT_LIMITS.stock)))),
});

const productDraft = z.object({
  code,
  categoryId: z.nullable(id),
  name,
  description: localized(PRODUCT_LIMITS.description),
  warning: z.nullable(localized(PRODUCT_LIMITS.warning)),
  pictureIds: z.array(fileId).check(z.maxLength(PRODUCT_LIMITS.pictures)),
  listed: z.boolean(),
  variants: z.array(variant),
});
export type ProductDraft = z.output<typeof productDraft>;

const stockedProduct = z.extend(productDraft, { id, version });
export type StockedProduct = z.output<typeof stockedProduct>;

export const listStock = defineCall({
  ...forShopManagers,
  path: 'shopConsole/products',
  summary: 'Every product, on sale or not, newest first',
  readOnly: true,
  input: z.object({
    search: z.optional(text(200)),
    categoryId: z.optional(id),
    /** Only those with a variant at or under its low-stock line. */
    low: z.optional(z.boolean()),
    cursor,
  }),
  output: pageOf(stockedProduct),
});

export const getStockedProduct = defineCall({
  ...forShopManagers,
  path: 'shopConsole/product',
  summary: 'One product, to edit',
  readOnly: true,
  input: byId,
  output: stockedProduct,
});

const editedVariant = z.extend(variant, {
  stock: z.int().check(z.nonnegative(), z.maximum(PRODUCT_LIMITS.stock)),
  /** What the form showed. Only the difference is applied, so that sales made meanwhile count. */
  stockShown: z.optional(z.int().check(z.nonnegative())),
});

export const saveProduct = defineCall({
  ...forShopManagers,
  path: 'shopConsole/saveProduct',
  summary: 'Adds a product, or with an id changes it. Its code and SKUs never change.',
  harmless: 'It sets what members pay, and each price is audited',
  input: z.extend(productDraft, {
    id: z.optional(id),
    version: editedVersion,
    variants: z.array(editedVariant).check(z.minLength(1), z.maxLength(PRODUCT_LIMITS.variants)),
  }),
  output: byId,
  errors: ['code_taken', 'sku_taken', 'file_not_found'],
  makesStale: [listStock, getStockedProduct, getStorefront],
});

export const getExportLink = defineCall({
  ...forShopManagers,
  path: 'shopConsole/exportLink',
  summary: 'A link to the catalogue as CSV, in the columns that the import reads',
  readOnly: true,
  input: nothing,
  output: downloadLink,
});

export const saveCategory = defineCall({
  ...forShopManagers,
  path: 'shopConsole/saveCategory',
  summary: 'Adds a category, or with an id changes it',
  harmless: 'Content',
  input: z.object({
    id: z.optional(id),
    version: editedVersion,
    name,
    position: z.int().check(z.nonnegative(), z.maximum(9999)),
  }),
  output: byId,
  makesStale: [getStorefront],
});

export const deleteCategory = defineCall({
  ...forShopManagers,
  path: 'shopConsole/deleteCategory',
  summary: 'Deletes a category that has no products',
  harmless: 'Content',
  input: byId,
  output: nothing,
  errors: ['category_in_use'],
  makesStale: [getStorefront],
});

export const PRODUCT_IMPORT = {
  path: 'shopConsole/import',
  harmless: 'It sets what members pay, and is audited',
  by: ['shop'],
  makesStale: [listStock, getStorefront],
} as const satisfies CsvImport;

export const MOST_PICTURE_FILES = 250;

export const matchPictures = defineCall({
  ...forShopManagers,
  path: 'shopConsole/matchPictures',
  summary:
    'The product that each file is named after: by a SKU or code, which a number such as `-2` may follow',
  readOnly: true,
  input: z.object({ names: z.array(text(255)).check(z.maxLength(MOST_PICTURE_FILES)) }),
  /** In the order of the names. */
  output: z.array(z.nullable(z.object({ id, name }))),
});

export const addPicture = defineCall({
  ...forShopManagers,
  path: 'shopConsole/addPicture',
  summary: 'Puts an uploaded picture after a product’s others',
  harmless: 'Content',
  input: z.object({ id, fileId }),
  output: nothing,
  errors: ['too_many_pictures', 'file_not_found'],
  makesStale: [listStock, getStockedProduct],
});
