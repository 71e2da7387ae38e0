import { buffer } from 'node:stream/consumers';
import type { Db, Tx } from '@krapao/db';
import { attachFile, discardFiles, type Library } from '@krapao/media/server';
import { and, eq } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import { BANK_SLIP } from '../../contract/slips';
import type { Context } from '../context';
import { alertFinance } from '../outside/alerts';
import { inquireAboutPayment } from '../outside/inquire';
import { unlessDown } from '../providers/gateway';
import { requirePayment } from '../payment/rows';
import type { Payment } from '../schema';
import { t } from '../texts';
import { readSlip } from './read-slip';
import { billsOf, redeemSlip } from './redeem-slip';
import { slips } from './schema';

export const SLIP_LIMIT = { name: 'payments.slips', max: 30, windowSeconds: 3600 };

/** A payment has one slip in review: the latest. */
async function withdrawEarlier(tx: Tx, paymentId: string): Promise<void> {
  const inReview = and(eq(slips.paymentId, paymentId), eq(slips.status, 'review'));
  const earlier = await tx.delete(slips).where(inReview).returning();
  await discardFiles(
    tx,
    earlier.map(({ fileId }) => fileId),
  );
}

async function handToStaff(tx: Tx, paymentId: string, fileId: string): Promise<void> {
  await withdrawEarlier(tx, paymentId);
  await tx.insert(slips).values({ paymentId, fileId, status: 'review', at: tx.now() });
  await alertFinance(tx, 'unreadable-slip', 'slips', t('alerts.slipUnread'));
}

export async function submitSlip(
  db: Db,
  context: Context,
  library: Library,
  payment: Payment,
  fileId: string,
): Promise<void> {
  const { id: paymentId, memberId } = payment;
  if ((await billsOf(db, paymentId)).length === 0) throw paymentErrors.refusal('slip_not_expected');
  const file = await db.transaction((tx) => attachFile(tx, BANK_SLIP, memberId, fileId));
  const discard = (): Promise<void> => db.transaction((tx) => discardFiles(tx, [fileId]));
  try {
    const slip = await readSlip(await buffer(await library.read(file, 'full')));
    if (slip) {
      return await redeemSlip(db, context, paymentId, slip, async (tx) => {
        await withdrawEarlier(tx, paymentId);
        await tx
          .insert(slips)
          .values({ ...slip, paymentId, fileId, status: 'accepted', at: tx.now() });
      });
    }
    // The bank may know without the slip, which spares staff the work.
    await unlessDown(inquireAboutPayment(db, context, paymentId));
    if ((await requirePayment(db, paymentId)).status === 'completed') return await discard();
    await db.transaction((tx) => handToStaff(tx, paymentId, fileId));
  } catch (error) {
    await discard();
    throw error;
  }
}
