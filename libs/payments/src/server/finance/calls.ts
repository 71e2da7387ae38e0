import { handle, type Handler } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import { invalidInput } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { bangkokDay } from '@krapao/thai';
import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import * as contract from '../../contract/finance';
import type { Context } from '../context';
import { inquireAboutPayment } from '../outside/inquire';
import { requirePayment } from '../payment/rows';
import { orUnavailable } from '../providers/gateway';
import { t } from '../texts';
import { chargebackCalls } from './chargeback-calls';
import { findPayments } from './list-payments';
import { owedNow, reconcileJob } from './reconcile';
import { findReturns } from './refund-queue';
import { exceptions, reconciliations } from './schema';
import { settleCalls } from './settle-calls';

export function financeCalls(context: Context): Handler[] {
  return [
    handle(contract.listPayments, ({ db, input }) => findPayments(db, input)),
    handle(contract.inquireNow, async ({ db, caller, input }) => {
      const { id } = await requirePayment(db, input.paymentId);
      await db.transaction((tx) =>
        recordAudit(tx, caller, { action: 'payments.inquire', subject: `payment:${id}` }),
      );
      return { receivedSatang: await orUnavailable(inquireAboutPayment(db, context, id)) };
    }),
    handle(contract.listReturns, ({ db, input }) => findReturns(db, input)),
    ...settleCalls(context),
    ...chargebackCalls(context),
    handle(contract.getReconciliation, async ({ db }) => {
      const days = await db
        .select()
        .from(reconciliations)
        .orderBy(desc(reconciliations.day))
        .limit(400);
      const openFirst = [isNotNull(exceptions.resolution), desc(exceptions.day), exceptions.id];
      return {
        owed: await owedNow(db),
        days: days.map((day) => ({ ...day, ranAt: day.ranAt.toISOString() })),
        exceptions: await db
          .select()
          .from(exceptions)
          .orderBy(...openFirst)
          .limit(1000),
      };
    }),
    handle(contract.reconcileNow, async ({ db, caller, input: { day } }) => {
      if (day > bangkokDay(db.now()) || day < '2000')
        throw invalidInput('day', t('problems.recentDay'));
      await db.transaction(async (tx) => {
        await enqueue(tx, reconcileJob, { day });
        await recordAudit(tx, caller, { action: 'payments.reconcile', subject: `day:${day}` });
      });
      return {};
    }),
    handle(contract.resolveException, ({ db, caller, input: { exceptionId, note } }) =>
      db.transaction(async (tx) => {
        const [closed] = await tx
          .update(exceptions)
          .set({ resolution: note })
          .where(and(eq(exceptions.id, exceptionId), isNull(exceptions.resolution)))
          .returning();
        if (!closed) throw paymentErrors.refusal('already_handled');
        const details = { reference: closed.reference, note };
        await recordAudit(tx, caller, {
          action: 'payments.resolve-exception',
          subject: `day:${closed.day}`,
          details,
        });
        return {};
      }),
    ),
  ];
}
