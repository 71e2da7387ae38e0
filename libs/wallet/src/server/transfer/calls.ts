import {
  handle,
  handleOnce,
  type Handler,
  lookUpLimitOf,
  lookUpOnce,
  withinLimit,
} from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readAccount } from '@krapao/ledger';
import { maskedName, verifyPin } from '@krapao/member/server';
import { commonErrors } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { listRecentReceivers, quoteTransfer, transfer, walletErrors } from '../../contract';
import { getReceiving, setReceiving } from '../../contract/requests';
import { findCard, requireCard, requirePayingCard } from '../card/find-card';
import { requireFunds } from '../card/require-funds';
import { cards } from '../schema';
import { announceTransfer } from './announce-transfer';
import { cleanReceiver, requireReceiver } from './find-receiver';
import { knowsReceiver } from './knows-receiver';
import { planTransfer, type TransferPlan } from './plan-transfer';
import { recentReceivers } from './recent-receivers';
import { transferBetweenCards } from './transfer-between-cards';

export function transferCalls(keys: Keys): Handler[] {
  return [
    handle(quoteTransfer, async ({ db, caller, input }) => {
      const { memberId } = caller;
      const find = (): Promise<TransferPlan> => planTransfer(db, { ...input, memberId });
      const isKnown = await knowsReceiver(db, memberId, input.toCardNo);
      const plan = await (isKnown
        ? find()
        : lookUpOnce(db, caller, cleanReceiver(input.toCardNo), find));
      await requireFunds(db, await readAccount(db, plan.from.accountId), plan);
      const receiver = { cardNo: plan.to.cardNo, name: maskedName(plan.to.holder) };
      return { receiver, amountSatang: plan.amount, feeSatang: plan.fee };
    }),
    handleOnce(transfer, {
      async prepare({ db, caller, input }) {
        await verifyPin(db, keys, caller.memberId, input.pinCode);
        await requirePayingCard(db, caller.memberId);
        // A miss counts as a look-up, or this call would be a way to try numbers without limit.
        await withinLimit(
          db,
          lookUpLimitOf(caller),
          () => requireReceiver(db, input.toCardNo),
          (failure) =>
            walletErrors.is(failure, 'card_not_found', 'mobile_not_found', 'receiver_not_ready'),
        ).catch(async (error: unknown) => {
          const isSpent = commonErrors.is(error, 'rate_limited');
          if (!isSpent || !(await knowsReceiver(db, caller.memberId, input.toCardNo))) throw error;
        });
      },
      async commit(tx, { caller, input }) {
        const receipt = await transferBetweenCards(tx, { ...input, memberId: caller.memberId });
        await announceTransfer(tx, receipt);
        return { transactionId: receipt.transactionId };
      },
    }),
    handle(getReceiving, async ({ db, caller }) => ({
      paidByMobile: (await findCard(db, caller.memberId))?.paidByMobile ?? false,
    })),

    handle(setReceiving, async ({ db, caller: { memberId }, input }) => {
      await requireCard(db, memberId);
      await db.update(cards).set(input).where(eq(cards.memberId, memberId));
      return {};
    }),

    handle(listRecentReceivers, ({ db, caller }) => recentReceivers(db, caller.memberId)),
  ];
}
