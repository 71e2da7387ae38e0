import { rehearse } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, toPage, type Handler } from '@krapao/http';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { desc } from 'drizzle-orm';
import { listChargebacks, recordChargeback, writeOffDebt } from '../../contract/finance';
import { chargeBack, requireOwing, writeOff } from '../bank-card/chargebacks';
import { chargebacks } from '../bank-card/schema';
import type { Context } from '../context';
import { requirePayment } from '../payment/rows';
import { t } from '../texts';

const chargeback = defineApproval<{ paymentId: string; amountSatang: number }>({
  kind: 'payments.chargeback',
  roles: ['finance'],
  errors: recordChargeback.errors,
});

const writingOff = defineApproval<{ chargebackId: number }>({
  kind: 'payments.write-off',
  roles: ['finance'],
  errors: writeOffDebt.errors,
});

export function chargebackCalls(context: Context): Handler[] {
  const { keys } = context;
  return [
    handle(listChargebacks, async ({ db, input }) => {
      const rows = await db
        .select()
        .from(chargebacks)
        .where(beforeCursor(chargebacks.id, input.cursor))
        .orderBy(desc(chargebacks.id))
        .limit(CONSOLE_PAGE + 1);
      const items = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
      return toPage(items, CONSOLE_PAGE, ({ id }) => id);
    }),

    handle(recordChargeback, ({ db, caller, input: { reason, ...data } }) =>
      db.transaction(async (tx) => {
        await rehearse(tx, () => chargeBack(tx, context, data));
        const { id, memberId, chargeReference } = await requirePayment(tx, data.paymentId);
        const amount = formatBaht(data.amountSatang);
        return requestApproval(tx, keys, caller, chargeback, {
          subject: `payment:${id}`,
          link: `/payments?search=${id}`,
          data,
          details: { amountSatang: data.amountSatang, memberId },
          reason,
          summary: t('approvals.chargeback', {
            amount,
            chargeReference: chargeReference ?? id,
            memberId,
          }),
        });
      }),
    ),
    onApproval(keys, chargeback, (tx, data) => chargeBack(tx, context, data)),

    handle(writeOffDebt, ({ db, caller, input: { reason, ...data } }) =>
      db.transaction(async (tx) => {
        const { paymentId, memberId, owedSatang } = await requireOwing(tx, data.chargebackId);
        const amount = formatBaht(owedSatang);
        return requestApproval(tx, keys, caller, writingOff, {
          subject: `payment:${paymentId}`,
          link: '/chargebacks',
          data,
          reason,
          details: { amountSatang: owedSatang, memberId },
          summary: t('approvals.writeOff', { amount, memberId }),
        });
      }),
    ),
    onApproval(keys, writingOff, (tx, { chargebackId }) => writeOff(tx, context, chargebackId)),
  ];
}
