import type { Queryable, Tx } from '@krapao/db';
import { countAgainstLimit, handle, type Handler } from '@krapao/http';
import { type Library, listAttached, pictureOf } from '@krapao/media/server';
import { notifyMember } from '@krapao/member/server';
import { recordAudit } from '@krapao/staff/server';
import { cleanTyped } from '@krapao/thai';
import { and, eq, type SQL } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import { listSlips, rejectSlip, type SlipRow, verifySlip } from '../../contract/finance';
import * as contract from '../../contract/slips';
import type { Context } from '../context';
import { paymentRowOf } from '../finance/list-payments';
import { notice } from '../notices';
import { footerOf } from '../payment/announce';
import { lockPayment, requirePayment } from '../payment/rows';
import { stepOf } from '../payment/view';
import { orUnavailable } from '../providers/gateway';
import { payments } from '../schema';
import { awaitsStaff } from './awaits-staff';
import { checkOwnSlip } from './check-own-slip';
import { redeemSlip } from './redeem-slip';
import { slips } from './schema';
import { SLIP_LIMIT, submitSlip } from './submit-slip';

type Slip = typeof slips.$inferSelect;

const inReview = (id: number): SQL | undefined => and(eq(slips.id, id), eq(slips.status, 'review'));

async function close(tx: Tx, id: number, changes: Partial<Slip>): Promise<Slip> {
  const [slip] = await tx.update(slips).set(changes).where(inReview(id)).returning();
  if (!slip) throw paymentErrors.refusal('already_handled');
  return slip;
}

async function waitingSlips(db: Queryable, { keys }: Context): Promise<SlipRow[]> {
  const rows = await db
    .select()
    .from(slips)
    .innerJoin(payments, eq(payments.id, slips.paymentId))
    .where(awaitsStaff)
    .orderBy(slips.id)
    .limit(100);
  const list: SlipRow[] = [];
  for (const { slips: slip, payments: payment } of rows) {
    const files = await listAttached(db, contract.BANK_SLIP, payment.memberId);
    const file = files.find(({ id }) => id === slip.fileId);
    const picture = file ? pictureOf(keys, file, db.now()) : null;
    list.push({ id: slip.id, at: slip.at.toISOString(), picture, payment: paymentRowOf(payment) });
  }
  return list;
}

export function slipCalls(context: Context, library: Library): Handler[] {
  return [
    handle(contract.checkSlip, async ({ db, input }) => ({
      slip: await checkOwnSlip(db, input.reference),
    })),
    handle(contract.submitSlip, async ({ db, caller, input }) => {
      const payment = await requirePayment(db, input.paymentId, caller.memberId);
      await countAgainstLimit(db, caller.memberId, SLIP_LIMIT);
      await orUnavailable(submitSlip(db, context, library, payment, input.fileId));
      return stepOf(context, await requirePayment(db, payment.id));
    }),
    handle(listSlips, ({ db }) => waitingSlips(db, context)),
    handle(verifySlip, async ({ db, caller, input: { slipId, sendingBank, transRef } }) => {
      const [slip] = await db.select().from(slips).where(inReview(slipId));
      if (!slip) throw paymentErrors.refusal('already_handled');
      const read = { sendingBank, transRef: cleanTyped(transRef).replace(/[\s-]/g, '') };
      await orUnavailable(
        redeemSlip(db, context, slip.paymentId, read, async (tx) => {
          await close(tx, slipId, { ...read, status: 'accepted' });
          await recordAudit(tx, caller, {
            action: 'payments.verify-slip',
            subject: `payment:${slip.paymentId}`,
            details: read,
          });
        }),
      );
      return {};
    }),
    handle(rejectSlip, ({ db, caller, input: { slipId, reason } }) =>
      db.transaction(async (tx) => {
        const [slip] = await tx.select().from(slips).where(inReview(slipId));
        if (!slip) throw paymentErrors.refusal('already_handled');
        // Under the lock that books money, which may be arriving just now.
        const { id: paymentId, memberId, status } = await lockPayment(tx, context, slip.paymentId);
        if ((await tx.$count(slips, and(eq(slips.id, slipId), awaitsStaff))) === 0)
          throw paymentErrors.refusal('already_handled');
        await close(tx, slipId, { status: 'rejected' });
        const footer = footerOf(tx, paymentId);
        const told = status === 'completed' ? 'slipRejectedButPaid' : 'slipRejected';
        await notifyMember(tx, memberId, notice(told, { reason, footer }));
        await recordAudit(tx, caller, {
          action: 'payments.reject-slip',
          subject: `payment:${paymentId}`,
          details: { reason },
        });
        return {};
      }),
    ),
  ];
}
