import type { Queryable } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { stores } from '../schema';
import { qrs } from './schema';

/** The member whom a store's QR pays. */
export async function ownerOfQr(db: Queryable, code: string): Promise<string | undefined> {
  const [found] = await db
    .select({ ownerId: stores.ownerId })
    .from(qrs)
    .innerJoin(stores, eq(stores.id, qrs.storeId))
    .where(eq(qrs.code, code));
  return found?.ownerId;
}
