import { countAgainstLimit, handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { eq } from 'drizzle-orm';
import { claimTrial, creditErrors, redeemCode, setProRenewal } from '../../contract';
import { plans } from '../schema';
import { readPrices } from '../sell';
import { redeem, startTrial } from './free-months';
import { proUntil } from './plan';

const CODE_TRIES = { name: 'pro-codes', max: 20, windowSeconds: 3600 };

export function proCalls(keys: Keys): Handler[] {
  return [
    handleOnce(claimTrial, {
      commit: async (tx, { caller }) => ({
        until: (await startTrial(tx, keys, caller.memberId)).toISOString(),
      }),
    }),
    handleOnce(redeemCode, {
      prepare: ({ db, caller }) => countAgainstLimit(db, `member:${caller.memberId}`, CODE_TRIES),
      commit: async (tx, { caller, input }) => ({
        until: (await redeem(tx, keys, caller.memberId, input.code)).toISOString(),
      }),
    }),
    handle(
      setProRenewal,
      async ({ db, caller: { memberId }, input: { autoRenew, priceSatang } }) => {
        if (autoRenew && !(await proUntil(db, memberId))) throw creditErrors.refusal('not_on_pro');
        const { proSatang: agreedSatang } = await readPrices(db);
        if (autoRenew && (priceSatang ?? agreedSatang) !== agreedSatang)
          throw creditErrors.refusal('price_changed');
        await db.update(plans).set({ autoRenew, agreedSatang }).where(eq(plans.memberId, memberId));
        return {};
      },
    ),
  ];
}
