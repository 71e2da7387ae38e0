import { handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readAccount } from '@krapao/ledger';
import { maskedName, verifyPin } from '@krapao/member/server';
import { listRecentReceivers, quoteTransfer, transfer } from '../../contract';
import { announceTransfer } from './announce-transfer';
import { planTransfer, requireFunds } from './plan-transfer';
import { recentReceivers } from './recent-receivers';
import { transferBetweenCards } from './transfer-between-cards';

export function transferCalls(keys: Keys): Handler[] {
  return [
    handle(quoteTransfer, async ({ db, caller, input }) => {
      const plan = await planTransfer(db, { ...input, memberId: caller.memberId });
      requireFunds(await readAccount(db, plan.from.accountId), plan);
      const receiver = { cardNo: plan.to.cardNo, name: maskedName(plan.to.holder) };
      return { receiver, amountSatang: plan.amount, feeSatang: plan.fee };
    }),
    handleOnce(transfer, {
      prepare: ({ db, caller, input }) => verifyPin(db, keys, caller.memberId, input.pinCode),
      async commit(tx, { caller, input }) {
        const receipt = await transferBetweenCards(tx, { ...input, memberId: caller.memberId });
        await announceTransfer(tx, receipt);
        return { transactionId: receipt.transactionId };
      },
    }),
    handle(listRecentReceivers, ({ db, caller }) => recentReceivers(db, caller.memberId)),
  ];
}
