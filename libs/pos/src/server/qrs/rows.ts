import type { Queryable } from '@krapao/db';
import { and, eq, isNull } from 'drizzle-orm';
import { posErrors } from '../../contract';
import { type Qr, qrs } from './schema';

export async function requireQr(db: Queryable, code: string): Promise<Qr> {
  const [qr] = await db.select().from(qrs).where(eq(qrs.code, code));
  if (!qr) throw posErrors.refusal('qr_unreadable');
  return qr;
}

export async function findStandingQr(db: Queryable, storeId: string): Promise<Qr | undefined> {
  const standing = and(eq(qrs.storeId, storeId), isNull(qrs.amountSatang), isNull(qrs.deletedAt));
  const [qr] = await db.select().from(qrs).where(standing);
  return qr;
}
