import type { CallInput, Localized } from '@krapao/protocol';
import { formatHundredths, parseAmount, parseWhole } from '@krapao/thai';
import {
  PRODUCT_LIMITS,
  type saveProduct,
  type StockedProduct,
} from '../../contract/staff-catalogue';

interface VariantValues {
  sku: string;
  name: Localized;
  price: string;
  stock: string;
  former: string;
  lowStock: string;
  listed: boolean;
  /** Only a saved variant has it. */
  stockShown?: number;
}

/** A product as its form holds it. */
export interface ProductValues extends Omit<
  StockedProduct,
  'id' | 'version' | 'categoryId' | 'warning' | 'variants'
> {
  category: string;
  warning: Localized;
  variants: VariantValues[];
}

const blank = (): Localized => ({ th: '', en: '' });

export const newVariant = (): VariantValues => ({
  sku: '',
  name: blank(),
  price: '',
  stock: '0',
  former: '',
  lowStock: '',
  listed: true,
});

/** NaN, which no schema takes, for what is no count or more than anyone stocks. */
function stockOf(typed: string): number {
  const stock = parseWhole(typed) ?? NaN;
  return stock <= PRODUCT_LIMITS.stock ? stock : NaN;
}

export function valuesOf(product?: StockedProduct): ProductValues {
  return {
    code: '',
    name: blank(),
    description: blank(),
    pictureIds: [],
    listed: true,
    ...product,
    category: String(product?.categoryId ?? ''),
    warning: product?.warning ?? blank(),
    variants: product?.variants.map(
      ({ priceSatang, stock, formerSatang, lowStock, ...variant }) => ({
        ...variant,
        former: formerSatang ? formatHundredths(formerSatang) : '',
        lowStock: lowStock?.toString() ?? '',
        price: formatHundredths(priceSatang),
        stock: String(stock),
        stockShown: stock,
      }),
    ) ?? [newVariant()],
  };
}

export function inputOf({
  category,
  warning,
  variants,
  ...values
}: ProductValues): CallInput<typeof saveProduct> {
  return {
    ...values,
    categoryId: Number(category) || null,
    warning: warning.th.trim() ? warning : null,
    variants: variants.map(({ price, stock, former, lowStock, ...variant }) => ({
      ...variant,
      formerSatang: former.trim() ? (parseAmount(former) ?? NaN) : null,
      lowStock: lowStock.trim() ? stockOf(lowStock) : null,
      priceSatang: parseAmount(price) ?? NaN,
      stock: stockOf(stock),
    })),
  };
}
