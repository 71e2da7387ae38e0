import type { Db, Queryable, Tx } from '@krapao/db';
import { instant } from '@krapao/protocol';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, desc, eq, lte, type SQL } from 'drizzle-orm';
import * as z from 'zod/mini';
import { posErrors } from '../../contract/errors';
import type { EventType } from '../../contract/integration';
import { qrs, type Qr } from '../qrs/schema';
import { sales } from '../sales/schema';
import type { Store } from '../schema';
import { lockStore } from '../stores/rows';
import { queueEvent } from '../webhooks/events';
import { charges } from './schema';

export const chargeFacts = z.object({
  id: z.string(),
  status: z.enum(['waiting', 'paid', 'refunded', 'cancelled', 'expired']),
  amountSatang: z.int(),
  reference: z.string(),
  /** The amount less any coupon, which is the most that can be refunded. */
  paidSatang: z.int(),
  refundedSatang: z.int(),
  source: z.nullable(z.enum(['card', 'points'])),
  transactionId: z.nullable(z.string()),
  createdAt: instant,
  expiresAt: instant,
  paidAt: z.nullable(instant),
});
type ChargeFacts = z.output<typeof chargeFacts>;

export interface Charge {
  charge: typeof charges.$inferSelect;
  qr: Qr;
  sale: typeof sales.$inferSelect | null;
}

function statusOf({ charge, qr, sale }: Charge, now: Date): ChargeFacts['status'] {
  if (sale) return sale.refundedSatang === sale.amountSatang ? 'refunded' : 'paid';
  if (qr.deletedAt) return 'cancelled';
  return charge.lapsesAt && charge.lapsesAt > now ? 'waiting' : 'expired';
}

export function factsOfCharge(found: Charge, now: Date): ChargeFacts {
  const { charge, qr, sale } = found;
  return {
    id: charge.id,
    status: statusOf(found, now),
    amountSatang: qr.amountSatang ?? 0,
    reference: charge.reference,
    paidSatang: sale?.amountSatang ?? 0,
    refundedSatang: sale?.refundedSatang ?? 0,
    source: sale?.source ?? null,
    transactionId: sale?.transactionId ?? null,
    createdAt: charge.createdAt.toISOString(),
    expiresAt: qr.expiresAt?.toISOString() ?? '',
    paidAt: sale?.at.toISOString() ?? null,
  };
}

/** Newest first. */
export function readCharges(
  db: Queryable,
  storeId: string,
  only: SQL | undefined,
  limit: number,
): Promise<Charge[]> {
  return db
    .select({ charge: charges, qr: qrs, sale: sales })
    .from(charges)
    .innerJoin(qrs, eq(qrs.code, charges.qrCode))
    .leftJoin(sales, eq(sales.qrCode, charges.qrCode))
    .where(and(eq(charges.storeId, storeId), only))
    .orderBy(desc(charges.serial))
    .limit(limit);
}

export async function requireCharge(db: Queryable, storeId: string, id: string): Promise<Charge> {
  const [found] = await readCharges(db, storeId, eq(charges.id, id), 1);
  if (!found) throw posErrors.refusal('charge_not_found');
  return found;
}

/** Queues the store's webhook in the transaction that changed the charge. Any other QR has no charge. */
export async function announceCharge(
  tx: Tx,
  store: Store,
  chargeId: string | null,
  type: EventType,
): Promise<void> {
  if (!chargeId) return;
  await tx.update(charges).set({ lapsesAt: null }).where(eq(charges.id, chargeId));
  if (!store.webhookUrl) return;
  const data = factsOfCharge(await requireCharge(tx, store.id, chargeId), tx.now());
  const body = JSON.stringify({ type, timestamp: tx.now(), data });
  await queueEvent(tx, { storeId: store.id, chargeId, type, body });
}

export async function expireCharges(db: Db): Promise<void> {
  // A payment that began just in time may still be waiting for the store's lock.
  const due = lte(charges.lapsesAt, addMs(db.now(), -MINUTE_MS));
  for (const { id, storeId } of await db.select().from(charges).where(due).limit(5000)) {
    await db.transaction(async (tx) => {
      const store = await lockStore(tx, { storeId });
      const { charge } = await requireCharge(tx, storeId, id);
      if (charge.lapsesAt) await announceCharge(tx, store, id, 'charge.expired');
    });
  }
}
