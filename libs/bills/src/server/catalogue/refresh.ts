import type { Db, Tx } from '@krapao/db';
import { notInArray, sql } from 'drizzle-orm';
import { alertFinance } from '../alerts';
import { billers } from '../schema';
import type { Product, Supplier } from '../supplier/supplier';

/** What staff chose stays. A newcomer that the adapter does not know waits for them. */
export async function storeCatalogue(tx: Tx, products: readonly Product[]): Promise<void> {
  const byId = new Map(
    products.map((product) => [product.network ?? product.code.toUpperCase(), product]),
  );
  const refreshedAt = tx.now();
  await tx
    .insert(billers)
    .values(
      [...byId].map(([id, product]) => ({
        id,
        product,
        refreshedAt,
        listed: true,
        offered: product.known !== undefined,
        printedIds: product.known?.printedIds ?? [],
        postsIn: product.known?.postsIn ?? 'two_bank_days',
      })),
    )
    .onConflictDoUpdate({
      target: billers.id,
      set: { product: sql`excluded.product`, listed: true, refreshedAt },
    });
  await tx
    .update(billers)
    .set({ listed: false })
    .where(notInArray(billers.id, [...byId.keys()]));
}

/** Gives false, and keeps the last catalogue, if the supplier's cannot be read. */
export async function refreshCatalogue(db: Db, supplier: Supplier): Promise<boolean> {
  if (!supplier.url) return false;
  const products = await supplier.catalogue();
  await db.transaction((tx) =>
    products ? storeCatalogue(tx, products) : alertFinance(tx, 'catalogue', 'supplier:catalogue'),
  );
  return products !== undefined;
}

/** So that a new installation does not wait for the night. */
export async function fetchFirstCatalogue(db: Db, supplier: Supplier): Promise<void> {
  if ((await db.$count(billers)) === 0) await refreshCatalogue(db, supplier);
}
