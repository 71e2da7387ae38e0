import { rehearse, type Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import { readSetting } from '@krapao/settings';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { cleanTyped, formatBaht } from '@krapao/thai';
import {
  billsConsoleErrors,
  checkPrepaidNow,
  getPrepaid,
  type PrepaidMovement,
  requestPrepaidMovement,
} from '../../contract/staff';
import type { Context } from '../context';
import { balanceChecks, prepaidProofs } from '../schema';
import { lowBalance } from '../settings';
import { t } from '../texts';
import { addsToPrepaid, bookMovement, readPrepaid, spendableSatang } from './account';
import { checkBalance, checkBalanceJob } from './check-balance';

interface Movement {
  movement: PrepaidMovement;
  amountSatang: number;
  proof: string;
}

const recording = defineApproval<Movement>({
  kind: 'bills.record-prepaid',
  roles: ['finance'],
  errors: ['prepaid_too_low', 'proof_used'],
});

async function record(tx: Tx, { movement, amountSatang, proof }: Movement): Promise<void> {
  const fresh = await tx.insert(prepaidProofs).values({ proof }).onConflictDoNothing().returning();
  if (fresh.length === 0) throw billsConsoleErrors.refusal('proof_used');
  if (!addsToPrepaid(movement) && amountSatang > (await readPrepaid(tx)).oursSatang)
    throw billsConsoleErrors.refusal('prepaid_too_low');
  await bookMovement(tx, movement, amountSatang, proof);
}

export function prepaidCalls({ keys, supplier }: Context): Handler[] {
  return [
    handle(getPrepaid, async ({ db }) => {
      const [check] = await db.select().from(balanceChecks);
      return {
        ...(await readPrepaid(db)),
        isConnected: supplier.url !== undefined,
        isLow: (await spendableSatang(db, supplier)) <= (await readSetting(db, lowBalance)),
        lastCheck: check ? { ...check, at: check.at.toISOString() } : null,
      };
    }),

    handle(checkPrepaidNow, async ({ db }) => {
      if (!(await checkBalance(db, supplier)))
        throw billsConsoleErrors.refusal('supplier_unavailable');
      return {};
    }),

    handle(requestPrepaidMovement, ({ db, caller, input: { reason, ...typed } }) =>
      db.transaction(async (tx) => {
        const data = {
          ...typed,
          proof: cleanTyped(typed.proof).replace(/[ -]/g, '').toUpperCase(),
        };
        const { movement, amountSatang, proof } = data;
        await rehearse(tx, () => record(tx, data));
        await requestApproval(tx, keys, caller, recording, {
          subject: `prepaid:${proof}`,
          link: '/bill-orders',
          data,
          reason,
          details: { movement, amountSatang },
          summary: t(`approvals.${movement}`, { amount: formatBaht(amountSatang), proof }),
        });
        return {};
      }),
    ),

    onApproval(keys, recording, async (tx, data) => {
      await record(tx, data);
      // Or the supplier's last, lower figure would keep the service shut until the next check.
      await enqueue(tx, checkBalanceJob, {});
    }),
  ];
}
