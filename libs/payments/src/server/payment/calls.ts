import type { Db } from '@krapao/db';
import { countAgainstLimit, handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin } from '@krapao/member/server';
import * as contract from '../../contract';
import { needsPin, paymentErrors, type SourceChoice } from '../../contract';
import { sellerOf, type Context } from '../context';
import { inquireAboutPayment, timeOut } from '../outside/inquire';
import { instructionsFor } from '../outside/instructions';
import { orUnavailable } from '../providers/gateway';
import { endPayment } from './end';
import { chooseSource } from './open';
import { requirePayment } from './rows';
import { listOptions } from './sources';
import { stepOf, viewPayment } from './view';

const CHECKS = { name: 'payments.check', max: 30, windowSeconds: 60 };

export async function verifyChoice(
  db: Db,
  keys: Keys,
  memberId: string,
  { choice, pinCode }: { choice: SourceChoice; pinCode?: string },
): Promise<void> {
  if (!needsPin(choice)) return;
  if (!pinCode) throw paymentErrors.refusal('pin_required');
  await verifyPin(db, keys, memberId, pinCode);
}

export function paymentCalls(context: Context): Handler[] {
  return [
    handle(contract.listSources, async ({ db, caller, input }) => {
      const seller = sellerOf(context, input.seller);
      const options = await listOptions(db, context, seller, caller.memberId);
      return { options, mixesPoints: seller.mixesPoints ?? false };
    }),
    handle(contract.getPayment, async ({ db, caller, input }) => {
      const payment = await requirePayment(db, input.paymentId, caller.memberId);
      // The member's countdown ends now, not at the next sweep.
      const isOverdue = payment.status === 'waiting' && payment.expiresAt <= db.now();
      return viewPayment(db, context, isOverdue ? await timeOut(db, context, payment.id) : payment);
    }),
    handleOnce(contract.pay, {
      prepare: ({ db, caller, input }) => verifyChoice(db, context.keys, caller.memberId, input),
      commit: async (tx, { caller: { memberId }, input }) =>
        stepOf(context, await chooseSource(tx, context, { ...input, memberId })),
    }),
    handle(contract.getInstructions, async ({ db, caller, input }) => {
      const asking = instructionsFor(db, context, input.reference, caller.memberId);
      const { qr, url } = await orUnavailable(asking);
      return { qr, url };
    }),
    handle(contract.checkPayment, async ({ db, caller, input }) => {
      const { id } = await requirePayment(db, input.paymentId, caller.memberId);
      await countAgainstLimit(db, caller.memberId, CHECKS);
      await orUnavailable(inquireAboutPayment(db, context, id));
      return stepOf(context, await requirePayment(db, id));
    }),
    handle(contract.cancelPayment, async ({ db, caller, input }) => {
      const { id } = await requirePayment(db, input.paymentId, caller.memberId);
      const payment = await db.transaction((tx) => endPayment(tx, context, id, 'cancelled'));
      if (payment.status === 'completed') throw paymentErrors.refusal('payment_completed');
      return stepOf(context, payment);
    }),
  ];
}
