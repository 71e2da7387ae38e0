import { defineDownload, handle, handleOnce, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readAccount } from '@krapao/ledger';
import type { Payments } from '@krapao/payments/server';
import { commonErrors } from '@krapao/protocol';
import { corporateErrors, fundPool, getPool, listUsage, usageLink } from '../../contract';
import { requireAdmin, requireSeat } from '../seats';
import { poolOrder, poolSeller, type CreditPrice } from './fund';
import { readUsage, usageFile } from './usage';

export function servePool(
  keys: Keys,
  payments: Payments,
  price?: CreditPrice,
): Required<Pick<ServerModule, 'calls' | 'downloads'>> {
  const usage = defineDownload(keys, 'corporate/usageFile', usageFile);
  const calls = [
    handle(getPool, async ({ db, caller }) => {
      const { poolId } = await requireAdmin(db, caller.memberId);
      return {
        availableHundredths: (await readAccount(db, poolId)).available,
        satangPerCredit: (await price?.(db))?.satangPerCredit ?? null,
      };
    }),
    handleOnce(fundPool, {
      async commit(tx, { caller, input }) {
        if (!price) throw commonErrors.refusal('service_unavailable');
        const { satangPerCredit } = await price(tx);
        const order = await poolOrder(tx, caller.memberId, input.creditHundredths, satangPerCredit);
        if (order.amountSatang !== input.priceSatang) {
          throw corporateErrors.refusal('price_changed');
        }
        return payments.stepOf(await payments.open(tx, poolSeller, order));
      },
    }),
    handle(listUsage, ({ db, caller, input }) => readUsage(db, caller.memberId, input.month)),
    handle(usageLink, async ({ db, caller, input }) => {
      await requireSeat(db, caller.memberId);
      return usage.link(db.now(), { ...input, viewerId: caller.memberId });
    }),
  ];
  return { calls, downloads: [usage] };
}
