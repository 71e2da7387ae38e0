import { handle, handleOnce, lookUpLimitOf, withinLimit, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readAccount } from '@krapao/ledger';
import { maskedName, verifyPin } from '@krapao/member/server';
import { listRecentReceivers, quoteTransfer, transfer, walletErrors } from '../../contract';
import { requirePayingCard, requireReceivingCard } from '../card/find-card';
import { requireFunds } from '../card/require-funds';
import { announceTransfer } from './announce-transfer';
import { planTransfer } from './plan-transfer';
import { recentReceivers } from './recent-receivers';
import { transferBetweenCards } from './transfer-between-cards';

export function transferCalls(keys: Keys): Handler[] {
  return [
    handle(quoteTransfer, async ({ db, caller, input }) => {
      const plan = await planTransfer(db, { ...input, memberId: caller.memberId });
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
          () => requireReceivingCard(db, input.toCardNo),
          (failure) => walletErrors.is(failure, 'card_not_found', 'receiver_not_ready'),
        );
      },
      async commit(tx, { caller, input }) {
        const receipt = await transferBetweenCards(tx, { ...input, memberId: caller.memberId });
        await announceTransfer(tx, receipt);
        return { transactionId: receipt.transactionId };
      },
    }),
    handle(listRecentReceivers, ({ db, caller }) => recentReceivers(db, caller.memberId)),
  ];
}
