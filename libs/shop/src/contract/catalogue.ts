import { version, cursor, defineCall, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { bilingual, byId, id } from './fields';

export const SORTS = ['popular', 'newest', 'price_low', 'price_high'] as const;
export type Sort = (typeof SORTS)[number];

const forAnyone = { access: 'public', readOnly: true, errors: [] } as const;

const pointsTerms = z.object({ satangPerPoint: z.int(), cashbackBasisPoints: z.int() });
export type PointsTerms = z.output<typeof pointsTerms>;

const storefront = z.object({
  /** False until staff have entered the seller that a tax invoice must name. */
  isOpen: z.boolean(),
  categories: z.array(z.object({ id, version, name: bilingual, position: z.int() })),
  standardSatang: z.int(),
  expressSatang: z.int(),
  freeFromSatang: z.int(),
  returnDays: z.int(),
  /** Null where the product runs without points. */
  points: z.nullable(pointsTerms),
});
export type Storefront = z.output<typeof storefront>;

export const getStorefront = defineCall({
  ...forAnyone,
  quick: true,
  path: 'product/storefront',
  summary: 'The shop’s categories, delivery fees, return period and cashback',
  input: nothing,
  output: storefront,
});

const productCard = z.object({
  id,
  name: bilingual,
  pictureId: z.nullable(z.string()),
  /** Of its cheapest variant. */
  priceSatang: z.int(),
  formerSatang: z.nullable(z.int()),
  inStock: z.boolean(),
});
export type ProductCard = z.output<typeof productCard>;

export const listProducts = defineCall({
  ...forAnyone,
  quick: true,
  path: 'product/list',
  summary: 'Products on sale, by category or by a search in Thai or English',
  input: z.object({
    search: z.optional(text(200)),
    categoryId: z.optional(id),
    sort: z._default(z.enum(SORTS), 'popular'),
    cursor,
  }),
  output: pageOf(productCard),
});

const product = z.object({
  id,
  name: bilingual,
  description: bilingual,
  warning: z.nullable(bilingual),
  pictureIds: z.array(z.string()),
  variants: z.array(
    z.object({
      id,
      name: bilingual,
      priceSatang: z.int(),
      formerSatang: z.nullable(z.int()),
      stock: z.int(),
    }),
  ),
});
export type Product = z.output<typeof product>;

export const getProduct = defineCall({
  ...forAnyone,
  path: 'product/detail',
  summary: 'One product, with its variants and their stock',
  input: byId,
  output: product,
  errors: ['product_not_found'],
});
