import type { Tx } from '@krapao/db';
import { eq, sql } from 'drizzle-orm';
import type { ProductDraft } from '../../contract/staff-catalogue';
import type { FullProduct } from '../catalogue/read-products';
import { lockProducts } from '../catalogue/stock';
import { prepareWrite, writeProducts } from '../catalogue/write-products';
import { variants } from '../schema';

export interface Planned {
  draft: ProductDraft;
  /** As it was read, without a lock. Left out for a new product. */
  before?: FullProduct;
}

const STOCK_MOVED = `
  select v.id, v.stock - planned.stock as moved
  from unnest($1::bigint[], $2::int[]) as planned (id, stock)
  join shop.variants v using (id) where v.stock <> planned.stock`;

/**
 * Locks only the products that change, and only for the writing. Under the catalogue's lock, only
 * orders can have touched them since the plan, and those count as having come after the import.
 */
export async function applyPlan(tx: Tx, plan: readonly Planned[]): Promise<void> {
  const added = plan.flatMap(({ draft, before }) => (before ? [] : [draft]));
  const changed = plan.flatMap(({ draft, before }) => (before ? [draft] : []));
  const asRead = plan.flatMap(({ before }) => before ?? []);
  const shelf = asRead.flatMap((product) => product.variants);
  await writeProducts(tx, added);
  const writeChanged = await prepareWrite(tx, changed);

  await lockProducts(
    tx,
    asRead.map(({ id }) => id),
  );
  const moves = await tx.query<{ id: number; moved: number }>(STOCK_MOVED, [
    `{${shelf.map(({ id }) => id).join()}}`,
    `{${shelf.map(({ stock }) => stock).join()}}`,
  ]);
  await writeChanged();
  for (const { id, moved } of moves)
    await tx
      .update(variants)
      .set({ stock: sql`greatest(0, stock + ${moved})` })
      .where(eq(variants.id, id));
}
