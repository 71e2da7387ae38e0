import { handle, handleOnce, type Handler } from '@krapao/http';
import type { Payments } from '@krapao/payments/server';
import { readSettings } from '@krapao/settings';
import { getTopUpTerms, quoteTopUp, topUp } from '../../contract';
import { walletSettings } from '../settings';
import { openTopUp, planTopUp } from './top-up';

export function topUpCalls(payments: Payments): Handler[] {
  return [
    handle(getTopUpTerms, async ({ db }) => {
      const { topUpMinimum, topUpMaximum, topUpFee } = await readSettings(db, walletSettings);
      return { minimumSatang: topUpMinimum, maximumSatang: topUpMaximum, feeSatang: topUpFee };
    }),
    handle(quoteTopUp, async ({ db, caller: { memberId }, input: { amountSatang } }) => ({
      amountSatang,
      feeSatang: (await planTopUp(db, { memberId, amountSatang })).fee,
    })),
    handleOnce(topUp, {
      prepare: ({ db, caller, input }) => payments.verifyChoice(db, caller.memberId, input),
      commit: async (tx, { caller: { memberId }, input }) =>
        payments.stepOf(await openTopUp(tx, payments, { ...input, memberId })),
    }),
  ];
}
