import type { Queryable } from '@krapao/db';
import { issuerSettings, share, vatIn } from '@krapao/payments/server';
import type { Discount } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { eq, inArray } from 'drizzle-orm';
import type { Delivery, Quote } from '../../contract';
import { products, variants } from '../schema';
import { settings } from '../settings';

export interface Cart {
  lines: readonly { variantId: number; quantity: number }[];
  delivery: Delivery;
}

export type PricedCart = Omit<Quote, 'lines' | 'coupon' | 'offer'> & {
  lines: (Quote['lines'][number] & { sku: string })[];
};

const joined = (product: Localized, option: Localized): Localized => ({
  th: [product.th, option.th].filter(Boolean).join(' · '),
  en: [product.en, option.en].filter(Boolean).join(' · '),
});

export async function priceCart(db: Queryable, cart: Cart): Promise<PricedCart> {
  const { name, warning, pictureIds, onSale } = products;
  const rows = await db
    .select({ variant: variants, product: { name, warning, pictureIds, onSale } })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(
      inArray(
        variants.id,
        cart.lines.map(({ variantId }) => variantId),
      ),
    );
  const lines = cart.lines.flatMap(({ variantId, quantity }) =>
    rows
      .filter(({ variant }) => variant.id === variantId)
      .map(({ variant, product }) => ({
        variantId,
        quantity,
        productId: variant.productId,
        sku: variant.sku,
        name: joined(product.name, variant.name),
        pictureId: product.pictureIds[0] ?? null,
        warning: product.warning,
        unitSatang: variant.priceSatang,
        discountSatang: 0,
        stock: product.onSale && variant.listed ? variant.stock : 0,
      })),
  );

  const goodsSatang = lines.reduce((sum, line) => sum + line.quantity * line.unitSatang, 0);
  const {
    freeFrom,
    standardFee,
    expressFee,
    vat: vatBasisPoints,
  } = await readSettings(db, { ...settings, vat: issuerSettings.vat });
  const feesSatang = { standard: goodsSatang >= freeFrom ? 0 : standardFee, express: expressFee };
  const deliverySatang = feesSatang[cart.delivery];
  const totalSatang = goodsSatang + deliverySatang;
  const vatSatang = vatIn(totalSatang, vatBasisPoints);
  return {
    lines,
    goodsSatang,
    discountSatang: 0,
    feesSatang,
    deliverySatang,
    totalSatang,
    vatSatang,
    vatBasisPoints,
  };
}

/** Spreads a discount over the lines by their prices. Shares of a running total add up exactly. */
export function withDiscount(
  cart: PricedCart,
  discount: Pick<Discount, 'goodsSatang' | 'deliverySatang'>,
): PricedCart {
  const discountOn = (satang: number): number =>
    share(discount.goodsSatang, satang, cart.goodsSatang);
  let soFar = 0;
  const lines = cart.lines.map((line) => {
    const before = soFar;
    soFar += line.quantity * line.unitSatang;
    return { ...line, discountSatang: discountOn(soFar) - discountOn(before) };
  });
  const totalSatang = cart.totalSatang - discount.goodsSatang - discount.deliverySatang;
  return {
    ...cart,
    lines,
    totalSatang,
    discountSatang: discount.goodsSatang,
    deliverySatang: cart.deliverySatang - discount.deliverySatang,
    vatSatang: vatIn(totalSatang, cart.vatBasisPoints),
  };
}
