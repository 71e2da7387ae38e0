import type { Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors, type ParsedInput } from '@krapao/protocol';
import { defineApproval, onApproval, recordAudit, requestApproval } from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { and, eq, inArray } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import { settleReturn } from '../../contract/finance';
import type { Context } from '../context';
import { returns } from '../schema';
import { FOR_STAFF, settleByStaff } from './refund-queue';

type Settlement = ParsedInput<typeof settleReturn>;

/** It writes off what a member is owed on staff's word alone. */
const byHand = defineApproval<Settlement>({
  kind: 'payments.refund-by-hand',
  roles: ['finance'],
  errors: ['already_handled'],
});

async function askToRecord(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  data: Settlement,
): Promise<void> {
  if (!data.proof)
    throw commonErrors.refusal('invalid_input', { field: 'proof', problem: 'is required' });
  const [owed] = await tx
    .select()
    .from(returns)
    .where(and(eq(returns.id, data.returnId), inArray(returns.status, FOR_STAFF)));
  if (!owed) throw paymentErrors.refusal('already_handled');
  const amount = formatBaht(owed.amountSatang);
  await requestApproval(tx, keys, caller, byHand, {
    ...{ subject: `return:${owed.id}`, link: '/refunds', reason: data.proof, data },
    summary: {
      th: `บันทึกว่าคืนเงิน ${amount} ของรายการ ${owed.chargeReference} นอกระบบแล้ว`,
      en: `Record the refund of ${amount} on ${owed.chargeReference} as sent outside Krapao`,
    },
  });
}

export const settleCalls = (context: Context): Handler[] => [
  handle(settleReturn, ({ db, caller, input }) =>
    db.transaction(async (tx) => {
      const { returnId, way } = input;
      if (way === 'by_hand') await askToRecord(tx, context.keys, caller, input);
      else {
        await settleByStaff(tx, context, input);
        const subject = `return:${returnId}`;
        await recordAudit(tx, caller, {
          action: 'payments.settle-refund',
          subject,
          details: { way },
        });
      }
      return {};
    }),
  ),
  onApproval(context.keys, byHand, (tx, data) => settleByStaff(tx, context, data)),
];
