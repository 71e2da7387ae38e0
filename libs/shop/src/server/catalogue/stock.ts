import type { Queryable, Tx } from '@krapao/db';
import { alertStaff } from '@krapao/staff/server';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { OrderLine } from '../../contract';
import { shopErrors } from '../../contract/errors';
import { products, variants } from '../schema';
import { t } from '../texts';

type StockLine = Pick<OrderLine, 'productId' | 'variantId' | 'quantity'>;

/** In id order, after the order's row and before any ledger account. */
export async function lockProducts(tx: Tx, ids: number[]): Promise<void> {
  await tx.query(
    'select from shop.products where id = any($1::bigint[]) order by id for no key update',
    [`{${ids.join(',')}}`],
  );
}

async function moveStock(
  tx: Tx,
  lines: readonly StockLine[],
  sign: 1 | -1,
  onShelf = true,
): Promise<void> {
  for (const { productId, variantId, quantity } of lines) {
    const change = sign * quantity;
    if (onShelf)
      await tx
        .update(variants)
        .set({ stock: sql`stock + ${change}`, sold: sql`sold - ${change}` })
        .where(eq(variants.id, variantId));
    await tx
      .update(products)
      .set({ sold: sql`sold - ${change}` })
      .where(eq(products.id, productId));
  }
}

/** Takes all the lines or, where one is short or off sale, none. */
export async function reserveStock(tx: Tx, lines: readonly StockLine[]): Promise<boolean> {
  await lockProducts(
    tx,
    lines.map(({ productId }) => productId),
  );
  const ids = lines.map(({ variantId }) => variantId);
  const shelf = await tx
    .select({
      id: variants.id,
      stock: variants.stock,
      sku: variants.sku,
      lowStock: variants.lowStock,
    })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(and(inArray(variants.id, ids), eq(variants.listed, true), eq(products.onSale, true)));
  const isThere = lines.every(({ variantId, quantity }) =>
    shelf.some(({ id, stock }) => id === variantId && stock >= quantity),
  );
  if (!isThere) return false;
  await moveStock(tx, lines, -1);
  for (const { id, sku, stock, lowStock } of shelf) {
    const left = stock - (lines.find(({ variantId }) => variantId === id)?.quantity ?? 0);
    // Only the sale that crosses the line, or every later one would alert again.
    if (lowStock === null || stock <= lowStock || left > lowStock) continue;
    await alertStaff(tx, {
      kind: 'shop.low-stock',
      subject: `sku:${sku}`,
      text: t('alerts.lowStock', { sku, left }),
      roles: ['shop'],
    });
  }
  return true;
}

/** They no longer count as sold. Without `restock` they are not put back on sale either. */
export async function releaseStock(
  tx: Tx,
  lines: readonly StockLine[],
  restock = true,
): Promise<void> {
  await lockProducts(
    tx,
    lines.map(({ productId }) => productId),
  );
  await moveStock(tx, lines, 1, restock);
}

/** Without a lock and ahead of the PIN, so that the rest of a crowd costs almost nothing. */
export async function refuseSoldOut(
  db: Queryable,
  lines: readonly Omit<StockLine, 'productId'>[],
): Promise<void> {
  const ids = lines.map(({ variantId }) => variantId);
  const shelf = await db
    .select({ id: variants.id, stock: variants.stock })
    .from(variants)
    .where(inArray(variants.id, ids));
  const isShort = lines.some(({ variantId, quantity }) =>
    shelf.some(({ id, stock }) => id === variantId && stock < quantity),
  );
  if (isShort) throw shopErrors.refusal('out_of_stock');
}

/** Of a variant. */
export const isLow = sql`${variants.listed} and ${variants.stock} <= ${variants.lowStock}`;
