import type { Platform } from '@krapao/http';
import { onJob, onSchedule } from '@krapao/jobs';
import { auditPayments } from './audit';
import type { Context } from './context';
import { claimJob, confirmClaim, serveCallbacks } from './outside/callbacks';
import { inquire, inquiryJob, sweep, timeOut, timeoutJob } from './outside/inquire';
import { paymentCalls } from './payment/calls';
import { finaliseDue } from './payment/finalise';
import { findCharge } from './payment/rows';
import { paymentsPersonalData } from './personal-data';
import { cardRefunds } from './providers/2c2p/refund';
import { unlessDown } from './providers/gateway';
import { sendCardRefund, sweepCardRefunds } from './refunds/card-refund';
import { cardRefundJob } from './refunds/give-back';
import type { ModuleWithPayments } from './seller';
import { timeoutMinutes } from './settings';

const BUSY = { concurrency: 4 };

export function paymentsModule(platform: Platform, context: Context): ModuleWithPayments {
  const refunds = cardRefunds(platform.env);
  return {
    name: 'payments',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [...paymentCalls(context)],
    routes: (app, { db }) => serveCallbacks(app, db, context),
    workers: [
      onSchedule('* * * * *', 'payments.sweep', sweep),
      onSchedule('* * * * *', 'payments.finalise', (db) => finaliseDue(db, context)),
      onSchedule('*/15 * * * *', 'payments.sweep-card-refunds', sweepCardRefunds),
      onJob(claimJob, (claim, { db }) => confirmClaim(db, context, claim), BUSY),
      onJob(timeoutJob, ({ paymentId }, { db }) => timeOut(db, context, paymentId), BUSY),
      onJob(cardRefundJob, ({ returnId }, { db }) => sendCardRefund(db, refunds, returnId)),
      onJob(
        inquiryJob,
        async ({ reference, day }, { db }) => {
          const charge = await findCharge(db, reference);
          if (charge) await unlessDown(inquire(db, context, charge, day));
        },
        BUSY,
      ),
    ],
    settings: [timeoutMinutes],
    personalData: paymentsPersonalData,
    audit: auditPayments,
  };
}
