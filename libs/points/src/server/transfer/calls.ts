import type { Tx } from '@krapao/db';
import {
  handle,
  handleOnce,
  type Handler,
  lookUpLimitOf,
  lookUpOnce,
  withinLimit,
} from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  maskedName,
  type Member,
  type Notice,
  notifyMember,
  verifyPin,
} from '@krapao/member/server';
import { commonErrors, type Localized } from '@krapao/protocol';
import { parseDigits } from '@krapao/thai';
import { findReceiver, pointsErrors, transferPoints } from '../../contract';
import { walletOf } from '../accounts';
import { pointsText } from '../amounts';
import { notice } from '../notices';
import { dailyCapacity } from './daily-limit';
import { knowsReceiver } from './knows-receiver';
import { type Receipt, requireReceiver, sendPoints } from './transfer-points';

/** The note is left out, so that a stranger cannot speak in our voice. */
async function announce(
  tx: Tx,
  { sender, receiver, amount, transactionId }: Receipt,
): Promise<void> {
  const from = maskedName(sender);
  const to = maskedName(receiver);
  const points = pointsText(amount);
  const slipWith = (party: Localized): Pick<Notice, 'link' | 'receipt'> => ({
    link: `/report_point_detail?id=${transactionId}`,
    receipt: {
      amount: points,
      hundredths: amount,
      party,
      reference: transactionId,
      isTransfer: true,
    },
  });
  await notifyMember(tx, sender, notice('sent', { points, to, transactionId }, slipWith(to)));
  await notifyMember(
    tx,
    receiver,
    notice('received', { points, from, transactionId }, slipWith(from)),
  );
}

export function transferCalls(keys: Keys): Handler[] {
  return [
    handle(findReceiver, async ({ db, caller, input }) => {
      const { memberId } = caller;
      const find = (): Promise<Member> => requireReceiver(db, { ...input, memberId });
      const isKnown = await knowsReceiver(db, memberId, input.toMemberId);
      const receiver = await (isKnown
        ? find()
        : lookUpOnce(db, caller, parseDigits(input.toMemberId, 13) ?? '', find));
      const { left } = await dailyCapacity(db, receiver, await walletOf(db, receiver.id));
      return { memberId: receiver.id, name: maskedName(receiver), dailyLeft: left };
    }),
    handleOnce(transferPoints, {
      async prepare({ db, caller, input }) {
        await verifyPin(db, keys, caller.memberId, input.pinCode);
        // A miss counts as a look-up, or this call would be a way to try ids without limit.
        await withinLimit(
          db,
          lookUpLimitOf(caller),
          () => requireReceiver(db, { ...input, memberId: caller.memberId }),
          (failure) => pointsErrors.is(failure, 'receiver_not_found'),
        ).catch(async (error: unknown) => {
          const isSpent = commonErrors.is(error, 'rate_limited');
          if (!isSpent || !(await knowsReceiver(db, caller.memberId, input.toMemberId)))
            throw error;
        });
      },
      async commit(tx, { caller, input }) {
        const receipt = await sendPoints(tx, { ...input, memberId: caller.memberId });
        await announce(tx, receipt);
        return { transactionId: receipt.transactionId };
      },
    }),
  ];
}
