import { onlyRow, type Queryable } from '@krapao/db';
import { and, arrayOverlaps, eq } from 'drizzle-orm';
import type { BillerView } from '../../contract';
import type { OrderKind } from '../../contract/billers';
import { type Biller, billers } from '../schema';

export function feeOf({ ownFeeSatang, product }: Pick<Biller, 'ownFeeSatang' | 'product'>): number {
  return ownFeeSatang ?? (product.kind === 'bill' ? product.feeSatang : 0);
}

export function viewBiller(biller: Biller): BillerView {
  const { name, group, fields, barcodeOnly, minSatang, maxSatang } = biller.product;
  const terms = { name, group, fields, barcodeOnly, minSatang, maxSatang };
  return { ...terms, billerId: biller.id, feeSatang: feeOf(biller), postsIn: biller.postsIn };
}

export const isOnOffer = and(eq(billers.offered, true), eq(billers.listed, true));

/** The whole catalogue is under two hundred rows. */
export async function billersOnOffer(db: Queryable, kind: OrderKind): Promise<Biller[]> {
  const rows = await db.select().from(billers).where(isOnOffer).orderBy(billers.id);
  return rows.filter(({ product }) => product.kind === kind);
}

export async function findOnOffer(
  db: Queryable,
  kind: OrderKind,
  id: string,
): Promise<Biller | undefined> {
  const [biller] = await db
    .select()
    .from(billers)
    .where(and(eq(billers.id, id), isOnOffer));
  return biller?.product.kind === kind ? biller : undefined;
}

/** The biller of that very service, or else the one that takes all of its tax id. */
export async function findByPrintedId(
  db: Queryable,
  printedId: string,
): Promise<Biller | undefined> {
  const taxId = printedId.slice(0, 13);
  const found = await db
    .select()
    .from(billers)
    .where(arrayOverlaps(billers.printedIds, [printedId, taxId]));
  const biller = found.find(({ printedIds }) => printedIds.includes(printedId)) ?? found[0];
  return biller?.offered && biller.listed && biller.product.kind === 'bill' ? biller : undefined;
}

export async function readBiller(db: Queryable, id: string): Promise<Biller> {
  return onlyRow(await db.select().from(billers).where(eq(billers.id, id)));
}
